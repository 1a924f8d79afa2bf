/** Turning a table and a recipe into a model. */
@NullMarked
package org.halfplane.train;

import org.jspecify.annotations.NullMarked;
