/** The layers that the region plot is drawn in. */
@NullMarked
package org.halfplane.plot.region.layer;

import org.jspecify.annotations.NullMarked;
