/** A table made ready for training: the usable rows, their split and their encoding. */
@NullMarked
package org.halfplane.problem;

import org.jspecify.annotations.NullMarked;
