/** The region plot and its thumbnails. */
@NullMarked
package org.halfplane.plot.region;

import org.jspecify.annotations.NullMarked;
