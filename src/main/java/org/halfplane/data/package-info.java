/** Tables, their columns and splits, and what a cell means. */
@org.jspecify.annotations.NullMarked
package org.halfplane.data;
