package org.halfplane.plot;

import java.awt.Shape;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A marker that is rasterised once, so that it can be copied into an image many times. */
final class MarkerStamp {
    /** The marker is rasterised at this many sub-pixel offsets in each direction. */
    private static final int PHASES = 3;

    /** Sizes are rounded to this many steps per unit, which limits the size of the cache. */
    private static final double STEPS = 8;

    private record Key(Marker marker, long radius, long scale) {}

    private static final Map<Key, MarkerStamp> CACHE = new ConcurrentHashMap<>();

    private final int halfSide;

    /** For each sub-pixel offset: the column, row and coverage (1 to 256) of each covered pixel. */
    private final int[][] coverage = new int[PHASES * PHASES][];

    static MarkerStamp of(Marker marker, double radius, double scale) {
        return CACHE.computeIfAbsent(
                new Key(marker, Math.round(radius * STEPS), Math.max(1, Math.round(scale * STEPS))), MarkerStamp::new);
    }

    private MarkerStamp(Key key) {
        double scale = key.scale() / STEPS;
        halfSide = (int) Math.ceil(1.6 * key.radius() / STEPS * scale) + 1;
        for (int down = 0; down < PHASES; down++) {
            for (int across = 0; across < PHASES; across++) {
                double x = (halfSide + (across + 0.5) / PHASES) / scale;
                double y = (halfSide + (down + 0.5) / PHASES) / scale;
                coverage[down * PHASES + across] = rasterise(key.marker().at(x, y, key.radius() / STEPS), scale);
            }
        }
    }

    private int[] rasterise(Shape shape, double scale) {
        int side = 2 * halfSide + 1;
        PixelImage picture = PixelImage.transparent(side, side);
        Figure<Shape> marker = surface -> {
            surface.fill(0xFF000000, shape);
            return shape;
        };
        picture.draw(marker, scale, Palette.LIGHT, 0);
        int[] pixels = picture.pixels();
        int[] cover = new int[3 * pixels.length];
        int size = 0;
        for (int at = 0; at < pixels.length; at++) {
            if (pixels[at] >>> 24 > 3) {
                cover[size++] = at % side;
                cover[size++] = at / side;
                cover[size++] = (pixels[at] >>> 24) + 1;
            }
        }
        return Arrays.copyOf(cover, size);
    }

    /** Draws the marker centred on (x, y), in pixels. */
    void drawOn(PixelImage picture, int colour, double x, double y) {
        int fineX = (int) (Math.max(0, x) * PHASES);
        int fineY = (int) (Math.max(0, y) * PHASES);
        int[] cover = coverage[fineY % PHASES * PHASES + fineX % PHASES];
        int[] pixels = picture.pixels();
        int width = picture.width();
        int height = picture.height();
        int left = fineX / PHASES - halfSide;
        int top = fineY / PHASES - halfSide;
        int opacity = (colour >>> 24) + 1;
        for (int i = 0; i < cover.length; i += 3) {
            int column = left + cover[i];
            int row = top + cover[i + 1];
            if (column >= 0 && column < width && row >= 0 && row < height) {
                int at = row * width + column;
                pixels[at] = Colours.over(Colours.scaled(colour | 0xFF000000, cover[i + 2] * opacity >> 8), pixels[at]);
            }
        }
    }
}
