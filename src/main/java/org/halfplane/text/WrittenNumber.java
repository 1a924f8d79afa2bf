package org.halfplane.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as someone wrote it, in a file or in a field. This is the only grammar of numbers. "1.234" has two readings,
 * depending on the decimal mark, while "1.5" and "1.234,5" have one.
 *
 * @param byPoint its value if the decimal mark is a point; NaN if the mark cannot be a point
 * @param byComma its value if the decimal mark is a comma; NaN if the mark cannot be a comma
 * @param unit the unit or currency written beside it; empty if there is none
 * @param digits the number without its sign, unit and footnote
 */
public record WrittenNumber(
        double byPoint, double byComma, LimitSign limitSign, String unit, boolean footnoted, String digits) {
    private static final int LONGEST = 400;
    private static final String GROUPING_GAPS = " '’\u00A0\u202F\u2009";
    private static final Pattern DECORATED = Pattern.compile(
            "(?<limit>[<>≤≥]=?)?\\h*(?<sign>[-+−–])?(?:(?<currency>R?[$€£¥])\\h*(?<signAfterCurrency>-)?)?"
                    + "(?<digits>[.,]?\\d(?:[\\d.," + GROUPING_GAPS + "]*\\d)?\\.?)"
                    + "(?:(?:[eE]|[dD](?=[-+])|\\h*[x×*]\\h*10\\^)(?<exponent>[-+−]?\\d{1,4}))?"
                    + "(?<gap>\\h*)(?<unit>[\\p{L}%‰°℃$€£¥][^(\\[*†‡]{0,15})?(?<footnote>(?:±|\\+/-)\\h*[\\d.,]+|\\(\\d{1,3}\\)|\\[\\w{1,3}]|[*†‡]{1,3})?");
    private static final Pattern BY_POINT = Pattern.compile("(?:\\d*|[1-9]\\d{0,2}([," + GROUPING_GAPS
            + "])\\d{3}(?:\\1\\d{3})*|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:\\.\\d*)?");
    private static final Pattern GROUPING = Pattern.compile("[," + GROUPING_GAPS + "]");

    /** Null if the text is not a finite number. The text must have no blanks around it. */
    public static @Nullable WrittenNumber of(String text) {
        if (text.isEmpty() || (Character.isLetter(text.charAt(0)) && !text.startsWith("R$"))) {
            return null;
        }
        WrittenNumber plain = plain(text);
        if (plain != null) {
            return Double.isInfinite(plain.value(DecimalMark.POINT)) ? null : plain;
        }
        return text.length() > LONGEST ? null : decorated(text);
    }

    /** The value of a number as programs write it, such as -12.5, .5 or 3e-4. NaN for any other text. */
    public static double plainValue(String text) {
        WrittenNumber plain = text.contains(",") ? null : plain(text);
        return plain == null ? Double.NaN : plain.byPoint;
    }

    /**
     * Reads a sign, digits with at most one point or comma, and an exponent. Null if the text has anything else. Nearly
     * every cell of a large file has this form, so it is scanned without a regular expression.
     */
    private static @Nullable WrittenNumber plain(String text) {
        int start = skipSign(text, 0);
        int mark = skipDigits(text, start);
        char afterDigits = mark < text.length() ? text.charAt(mark) : ' ';
        boolean comma = afterDigits == ',';
        int end = comma || afterDigits == '.' ? skipDigits(text, mark + 1) : mark;
        boolean hasFraction = end > mark + 1;
        if ((!hasFraction && (comma || mark == start)) || (end < text.length() && !isExponent(text, end))) {
            return null;
        }
        double value = JavaDoubleParser.parseDouble(comma ? text.replace(',', '.') : text);
        boolean endsInThreeDigits = end == text.length() && end - mark == 4;
        boolean startsLikeAGroup = mark > start && mark - start <= 3 && text.charAt(start) != '0';
        double byOtherMark =
                end == mark ? value : endsInThreeDigits && startsLikeAGroup ? Math.rint(value * 1000) : Double.NaN;
        double byPoint = comma ? byOtherMark : value;
        double byComma = comma ? value : byOtherMark;
        return new WrittenNumber(byPoint, byComma, LimitSign.NONE, "", false, text.substring(start));
    }

    private static int skipSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int skipDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static boolean isExponent(String text, int at) {
        int digits = skipSign(text, at + 1);
        boolean hasLetter = text.charAt(at) == 'e' || text.charAt(at) == 'E';
        return hasLetter && digits < text.length() && skipDigits(text, digits) == text.length();
    }

    /** Reads a number that has thousands marks, a limit sign, a unit, a footnote or typographic characters. */
    private static @Nullable WrittenNumber decorated(String text) {
        boolean fullWidth = text.chars().anyMatch(c -> c >= '０' && c <= '９');
        Matcher form = DECORATED.matcher(fullWidth ? Normalizer.normalize(text, Normalizer.Form.NFKC) : text);
        if (!form.matches()) {
            return null;
        }
        String unit = group(form, "unit").strip();
        // 2B and 50K are labels, but 2 g and 50mm are amounts.
        boolean letterSuffix = unit.length() == 1
                && Character.isLetter(unit.charAt(0))
                && group(form, "gap").isEmpty();
        if (letterSuffix || (!unit.isEmpty() && !KnownUnits.isKnown(unit))) {
            return null;
        }
        String signs = group(form, "sign") + group(form, "signAfterCurrency");
        String sign = signs.replace("+", "").isEmpty() ? "" : "-";
        String digits = group(form, "digits");
        String power = group(form, "exponent").replace('−', '-');
        String exponent = power.isEmpty() ? "" : "e" + power;
        double byPoint = valueByPoint(sign, digits, exponent);
        double byComma =
                valueByPoint(sign, digits.replace('.', '_').replace(',', '.').replace('_', ','), exponent);
        String limit = group(form, "limit");
        LimitSign limitSign = limit.isEmpty()
                ? LimitSign.NONE
                : "<≤".indexOf(limit.charAt(0)) >= 0 ? LimitSign.BELOW : LimitSign.ABOVE;
        if (Double.isNaN(byPoint) && Double.isNaN(byComma)) {
            return null;
        }
        boolean footnoted = form.group("footnote") != null;
        return new WrittenNumber(
                byPoint, byComma, limitSign, group(form, "currency") + unit, footnoted, digits + exponent);
    }

    private static String group(Matcher form, String name) {
        return Objects.requireNonNullElse(form.group(name), "");
    }

    private static double valueByPoint(String sign, String digits, String exponent) {
        String ungrouped = GROUPING.matcher(digits).replaceAll("");
        if (!BY_POINT.matcher(digits).matches() || (!exponent.isEmpty() && !ungrouped.equals(digits))) {
            return Double.NaN;
        }
        double value = plainValue(sign + ungrouped + exponent);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Whether it has no limit sign, unit or footnote. */
    public boolean isBare() {
        return limitSign == LimitSign.NONE && unit.isEmpty() && !footnoted;
    }

    /** Whether it is written with digits alone: no decimal mark, thousands mark or exponent. */
    public boolean hasOnlyDigits() {
        return skipDigits(digits, 0) == digits.length();
    }

    /** Whether it has two readings that differ. */
    public boolean isAmbiguous() {
        return byPoint < byComma || byPoint > byComma;
    }

    /** Its only reading, or else the one with this decimal mark. */
    public double value(DecimalMark decimal) {
        return Double.isNaN(byPoint) || (decimal == DecimalMark.COMMA && !Double.isNaN(byComma)) ? byComma : byPoint;
    }
}
