/** A table made ready for training: the usable rows, their split and their encoding. */
@org.jspecify.annotations.NullMarked
package org.halfplane.problem;
