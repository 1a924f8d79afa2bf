/** Tables, their columns and splits, and what a cell means. */
@NullMarked
package org.halfplane.data;

import org.jspecify.annotations.NullMarked;
