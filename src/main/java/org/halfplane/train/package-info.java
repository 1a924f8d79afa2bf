/** Turning a table and a recipe into a model. */
@org.jspecify.annotations.NullMarked
package org.halfplane.train;
