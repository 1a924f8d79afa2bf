/** The tables of the Examples menu. */
@NullMarked
package org.halfplane.workflow.examples;

import org.jspecify.annotations.NullMarked;
