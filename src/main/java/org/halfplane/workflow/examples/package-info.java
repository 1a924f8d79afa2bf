/** The tables of the Examples menu. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow.examples;
