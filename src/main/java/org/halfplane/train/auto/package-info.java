/** The automatic method: L-BFGS with a search for the weight decay. */
@NullMarked
package org.halfplane.train.auto;

import org.jspecify.annotations.NullMarked;
