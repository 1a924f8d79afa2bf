/** Changing the network or the points by hand. */
@org.jspecify.annotations.NullMarked
package org.halfplane.workflow.edit;
