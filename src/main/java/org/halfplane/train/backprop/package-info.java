/** Textbook backpropagation. */
@org.jspecify.annotations.NullMarked
package org.halfplane.train.backprop;
