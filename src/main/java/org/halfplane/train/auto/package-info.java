/** The automatic method: L-BFGS with a search for the weight decay. */
@org.jspecify.annotations.NullMarked
package org.halfplane.train.auto;
