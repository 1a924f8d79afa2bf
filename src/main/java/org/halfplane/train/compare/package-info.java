/** Cross-validates a grid of settings on shared folds, and says which to use. */
@org.jspecify.annotations.NullMarked
package org.halfplane.train.compare;
