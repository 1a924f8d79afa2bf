package org.halfplane.plot;

import org.jspecify.annotations.Nullable;

/**
 * Draws many markers of one size in a box. In an image it copies a {@link MarkerStamp}, some twenty times faster than
 * filling each shape. In an SVG the markers stay shapes, unless there are too many for a viewer to open.
 */
public final class MarkerPainter {
    private static final int MOST_SHAPES = 20_000;

    private final Surface surface;
    private final Box box;
    private final double radius;

    /** An image of the box to draw into, or null to draw on the surface itself. */
    private final @Nullable PixelImage layer;

    private final @Nullable MarkerStamp[] stamps = new MarkerStamp[Marker.values().length];

    /** Prepares for about {@code count} markers. Call {@link #finish} after the last. */
    public MarkerPainter(Surface surface, Box box, double radius, int count) {
        this(surface, box, radius, surface.isVector() && !drawsShapes(surface, count) ? surface.layer(box) : null);
    }

    /** Draws into a {@linkplain Surface#layer layer} that the caller can cache, or on the surface if it is null. */
    public MarkerPainter(Surface surface, Box box, double radius, @Nullable PixelImage layer) {
        this.surface = surface;
        this.box = surface.snap(box);
        this.radius = radius;
        this.layer = layer;
    }

    /** Whether this many markers are drawn as shapes on this surface. */
    public static boolean drawsShapes(Surface surface, int count) {
        return surface.isVector() && count <= MOST_SHAPES;
    }

    /** A radius that lets this many points be told apart in a box. */
    public static double radiusFor(int count, Box box) {
        return Math.max(0.9, Math.min(4.2, 0.62 * Math.pow(box.width() * box.height() / Math.max(1, count), 0.25)));
    }

    public void add(Marker marker, int colour, double x, double y) {
        if (!box.contains(x, y)) {
            return;
        }
        double scale = surface.scale();
        PixelImage raster = surface.raster();
        if (layer != null) {
            stamp(marker).drawOn(layer, colour, (x - box.left()) * scale, (y - box.top()) * scale);
        } else if (raster != null) {
            stamp(marker).drawOn(raster, colour, x * scale, y * scale);
        } else {
            surface.fill(colour, marker.at(x, y, radius));
        }
    }

    /** Copies the layer, if there is one, onto the surface. */
    public void finish() {
        if (layer != null) {
            surface.image(layer, box);
        }
    }

    private MarkerStamp stamp(Marker marker) {
        MarkerStamp stamp = stamps[marker.ordinal()];
        if (stamp == null) {
            stamp = MarkerStamp.of(marker, radius, surface.scale());
            stamps[marker.ordinal()] = stamp;
        }
        return stamp;
    }
}
