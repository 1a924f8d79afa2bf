package org.halfplane.plot;

import java.util.Locale;

/** Arithmetic on colours held as 0xAARRGGBB. */
public final class Colours {
    private Colours() {}

    public static int opaque(int rgb) {
        return 0xFF000000 | rgb;
    }

    public static int fade(int colour, double opacity) {
        return (int) ((colour >>> 24) * opacity + 0.5) << 24 | (colour & 0xFFFFFF);
    }

    /** Interpolates from {@code from} at share 0 to {@code to} at share 1. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int a = from >>> shift & 0xFF;
            int b = to >>> shift & 0xFF;
            mixed |= (int) (a + (b - a) * share + 0.5) << shift;
        }
        return mixed;
    }

    /** Multiplies all four channels by share/256. */
    public static int scaled(int colour, int share) {
        return ((colour & 0xFF00FF) * share >>> 8 & 0xFF00FF) | ((colour >>> 8 & 0xFF00FF) * share & 0xFF00FF00);
    }

    /** Composites one premultiplied colour over another. */
    public static int over(int top, int under) {
        return top + scaled(under, 256 - (top >>> 24));
    }

    public static String css(int colour) {
        return String.format(Locale.ROOT, "#%06x", colour & 0xFFFFFF);
    }
}
