/** What a network's nodes carve out: half-planes, slices, cells and rules. */
@NullMarked
package org.halfplane.geometry;

import org.jspecify.annotations.NullMarked;
