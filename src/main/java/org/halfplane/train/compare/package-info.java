/** Cross-validates a grid of settings on shared folds, and says which to use. */
@NullMarked
package org.halfplane.train.compare;

import org.jspecify.annotations.NullMarked;
