/** Textbook backpropagation. */
@NullMarked
package org.halfplane.train.backprop;

import org.jspecify.annotations.NullMarked;
