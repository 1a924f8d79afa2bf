package org.halfplane.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.io.NumberOutput;

/** Numbers and lists as the user reads them, the same in every locale. */
public final class Formats {
    private Formats() {}

    /** "1,000". */
    public static String count(long n) {
        return String.format(Locale.ROOT, "%,d", n);
    }

    /** "1 row", "1,000 rows", "3 classes". */
    public static String count(long n, String noun) {
        String plural = noun.endsWith("s") ? noun + "es" : noun.replaceAll("([^aeiou])y$", "$1ie") + "s";
        return count(n) + " " + (n == 1 ? noun : plural);
    }

    /** "99.2%". Never rounds up to all, or down to none. */
    public static String percent(double share) {
        if (Double.isNaN(share)) {
            return "–";
        }
        double shown = share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share;
        return shown == 1 ? "100%" : String.format(Locale.ROOT, "%.1f%%", 100 * shown);
    }

    /** A fixed number of decimals, with a true minus sign. */
    public static String fixed(double value, int decimals) {
        if (Double.isNaN(value)) {
            return "–";
        }
        String text = String.format(Locale.ROOT, "%." + decimals + "f", value);
        return text.replaceFirst("^-(?=[0.]*$)", "").replace('-', '−');
    }

    /** At most this many significant digits, but all of the whole part, with a true minus sign. */
    public static String number(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "–" : value > 0 ? "∞" : "−∞";
        }
        double size = Math.abs(value);
        int whole = size >= 1 && size < 1e7 ? (int) Math.log10(size) + 1 : 0;
        return plain(new BigDecimal(value).round(new MathContext(Math.max(digits, whole))), 1e-4, 1e7)
                .replace('-', '−');
    }

    /** The shortest text that reads back as this value: "3", "0.25", "1e-18". */
    public static String exact(double value) {
        return Double.isFinite(value) ? plain(BigDecimal.valueOf(value), 1e-6, 1e16) : Double.toString(value);
    }

    private static String plain(BigDecimal value, double from, double to) {
        BigDecimal bare = value.stripTrailingZeros();
        double size = Math.abs(bare.doubleValue());
        int exponent = bare.precision() - bare.scale() - 1;
        if (size == 0
                || (size >= from && size < to)
                || (size >= to && bare.precision() + 3 > exponent && exponent < 16)) {
            return bare.toPlainString();
        }
        return bare.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }

    /** "a, b and c", or "a, b, c and 4 more". */
    public static String list(List<String> items, int most) {
        if (items.size() > most) {
            return String.join(", ", items.subList(0, most)) + " and " + count(items.size() - most) + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** A name from the user's file, quoted, on one line and not too long. */
    public static String quoted(String name) {
        String line = name.replaceAll("[\\s\\p{Cntrl}]+", " ");
        return "“" + (line.length() > 60 ? line.substring(0, 59) + "…" : line) + "”";
    }

    /** How files and options spell a constant: its name in lower case. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** With as many decimals as {@code like} has at this many significant digits, so that neighbours line up. */
    public static String toPlaceOf(double value, double like, int digits) {
        double size = Math.abs(like);
        int decimals = (int) Math.max(0, digits - 1 - Math.floor(Math.log10(size)));
        return size >= 1e-4 && size < 1e7 ? fixed(value, decimals) : number(value, 3);
    }

    /** "47.0%", "0.066%" or "99.987%": close to 0% or 100%, it keeps two digits of the distance. */
    public static String precisePercent(double share) {
        double margin = 100 * Math.min(share, 1 - share);
        return margin >= 1e-4 && margin < 1
                ? toPlaceOf(100 * share, margin, 2) + "%"
                : margin > 0 && margin < 1e-4 ? (share < 0.5 ? "< 0.0001%" : "> 99.9999%") : percent(share);
    }

    /** "0.412 ± 0.020", both as {@link #toPlaceOf} writes them. */
    public static String withError(double value, double error, double like, int digits) {
        return toPlaceOf(value, like, digits) + " ± " + toPlaceOf(error, like, digits);
    }

    /** How many significant digits a value of this size needs to show {@code digits} digits of a step. */
    public static int digitsToResolve(double size, double step, int digits) {
        return digits + (int) Math.max(0, Math.log10(Math.abs(size) / step));
    }

    /** The shortest literal that reads back as this double, the same on every version of Java: "3.0", "1.0E-5". */
    public static String doubleLiteral(double value) {
        return NumberOutput.toString(value, true);
    }
}
