package org.halfplane.plot;

import java.awt.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws many markers of one size in a box. On pixels it stamps ready-made shapes, which is some twenty times quicker
 * than filling each; in an SVG they stay shapes, unless there are too many for a viewer to open.
 */
public final class Scatter {
    private static final int MOST_SHAPES = 20_000;

    /** So few are drawn sooner as shapes than a layer for them is cleared and blended. */
    private static final int FEW = 150;

    /** Stamps are made at this many positions within a pixel, each way. */
    private static final int PHASES = 3;

    private final Surface surface;
    private final Box box;
    private final double radius;
    private final @Nullable Picture layer;
    private final int reach;

    /** By marker and phase: each covered pixel's column, row and cover from 1 to 255. */
    private final int[] @Nullable [] stamps = new int[Marker.values().length * PHASES * PHASES][];

    /** For about {@code count} markers. Call {@link #finish} after the last. */
    public Scatter(Surface surface, Box box, double radius, int count) {
        this(
                surface,
                box,
                radius,
                isShapes(surface, count)
                        ? null
                        : Picture.clear(surface.pixels(box.width()), surface.pixels(box.height())));
    }

    /** Stamps straight onto a picture that covers the box, or draws shapes if there is none. */
    public Scatter(Surface surface, Box box, double radius, @Nullable Picture layer) {
        this.surface = surface;
        this.box = surface.snap(box);
        this.radius = radius;
        this.layer = layer;
        reach = (int) Math.ceil(1.6 * radius * surface.scale()) + 1;
    }

    /** Whether this many markers are drawn as shapes on this surface. */
    public static boolean isShapes(Surface surface, int count) {
        return count <= (surface.isVector() ? MOST_SHAPES : FEW);
    }

    /** A radius that lets this many points be told apart in a box. */
    public static double radiusFor(int count, Box box) {
        return Math.max(0.9, Math.min(4.2, 0.62 * Math.pow(box.width() * box.height() / Math.max(1, count), 0.25)));
    }

    public void add(Marker marker, int colour, double x, double y) {
        if (layer == null) {
            surface.fill(colour, marker.at(x, y, radius));
            return;
        }
        int width = layer.width();
        int height = layer.height();
        double fineX = (x - box.left()) * surface.scale() * PHASES;
        double fineY = (y - box.top()) * surface.scale() * PHASES;
        if (!(fineX >= 0 && fineY >= 0 && fineX <= width * PHASES && fineY <= height * PHASES)) {
            return;
        }
        int[] stamp = stamp(marker, (int) fineX % PHASES, (int) fineY % PHASES);
        int[] pixels = layer.pixels();
        int left = (int) fineX / PHASES - reach;
        int top = (int) fineY / PHASES - reach;
        for (int i = 0; i < stamp.length; i += 3) {
            int column = left + stamp[i];
            int row = top + stamp[i + 1];
            if (column >= 0 && column < width && row >= 0 && row < height) {
                int cover = (stamp[i + 2] + 1) * ((colour >>> 24) + 1) >> 8;
                int at = row * width + column;
                pixels[at] = scaled(colour | 0xFF000000, cover) + scaled(pixels[at], 256 - cover);
            }
        }
    }

    /** Puts the markers on the surface. */
    public void finish() {
        if (layer != null) {
            surface.picture(layer, box);
        }
    }

    /** All four channels times share/256. */
    public static int scaled(int colour, int share) {
        return ((colour & 0xFF00FF) * share >>> 8 & 0xFF00FF) | ((colour >>> 8 & 0xFF00FF) * share & 0xFF00FF00);
    }

    private int[] stamp(Marker marker, int phaseX, int phaseY) {
        int index = (marker.ordinal() * PHASES + phaseX) * PHASES + phaseY;
        int[] stamp = stamps[index];
        if (stamp == null) {
            stamp = cover(marker.at(
                    reach + (phaseX + 0.5) / PHASES, reach + (phaseY + 0.5) / PHASES, radius * surface.scale()));
            stamps[index] = stamp;
        }
        return stamp;
    }

    private int[] cover(Shape shape) {
        int side = 2 * reach + 1;
        Picture picture = Picture.clear(side, side);
        picture.draw(
                on -> {
                    on.fill(0xFF000000, shape);
                    return shape;
                },
                1,
                surface.palette(),
                0);
        int[] pixels = picture.pixels();
        int[] stamp = new int[3 * pixels.length];
        int size = 0;
        for (int at = 0; at < pixels.length; at++) {
            if (pixels[at] != 0) {
                stamp[size++] = at % side;
                stamp[size++] = at / side;
                stamp[size++] = pixels[at] >>> 24;
            }
        }
        return Arrays.copyOf(stamp, size);
    }
}
