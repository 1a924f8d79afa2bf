/** What a network's nodes carve out: half-planes, slices, cells and rules. */
@org.jspecify.annotations.NullMarked
package org.halfplane.geometry;
