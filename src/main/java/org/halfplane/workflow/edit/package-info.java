/** Changing the network or the points by hand. */
@NullMarked
package org.halfplane.workflow.edit;

import org.jspecify.annotations.NullMarked;
