/** The region plot and its thumbnails. */
@org.jspecify.annotations.NullMarked
package org.halfplane.plot.region;
