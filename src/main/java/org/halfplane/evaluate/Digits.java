package org.halfplane.evaluate;

import org.halfplane.text.Formats;

/** Figures that keep their trailing zeros, so that neighbours can be compared at a glance. */
public final class Digits {
    private Digits() {}

    /** The value to the place of the last of {@code digits} significant digits of {@code like}. */
    public static String of(double value, double like, int digits) {
        double size = Math.abs(like);
        return size >= 1e-4 && size < 1e7
                ? Formats.fixed(value, (int) Math.max(0, digits - 1 - Math.floor(Math.log10(size))))
                : Formats.number(value, 3);
    }

    /** "47.0%", "0.066%" or "99.987%": near none or all, it keeps two digits of the difference. */
    public static String percent(double share) {
        double margin = 100 * Math.min(share, 1 - share);
        return margin >= 1e-4 && margin < 1
                ? of(100 * share, margin, 2) + "%"
                : margin > 0 && margin < 1e-4 ? (share < 0.5 ? "< 0.0001%" : "> 99.9999%") : Formats.percent(share);
    }

    /** "0.412 ± 0.020", both to that place. */
    public static String withError(double value, double error, double like, int digits) {
        return of(value, like, digits) + " ± " + of(error, like, digits);
    }
}
