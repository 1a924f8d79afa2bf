package org.halfplane.io.table.cell;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.io.table.ReadOptions.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * A number as someone wrote it. "1.234" has two readings, and "1.5" or "1.234,5" only one.
 *
 * @param byPoint its value if the decimal mark is a point; NaN if it cannot be
 * @param byComma the same for a comma
 * @param unit what is typed beside it; empty if nothing is
 * @param digits the digits and the marks between them
 */
public record WrittenNumber(double byPoint, double byComma, Mark mark, String unit, boolean footnoted, String digits) {
    private static final int LONGEST = 400;
    private static final String GAPS = " '’\u00A0\u202F\u2009";
    private static final Pattern FORM = Pattern.compile(
            "(?<mark>[<>≤≥]=?)?\\h*(?<sign>[-+−–])?(?:(?<money>R?[$€£¥])\\h*(?<late>-)?)?"
                    + "(?<digits>[.,]?\\d(?:[\\d.," + GAPS + "]*\\d)?\\.?)"
                    + "(?:(?:[eE]|[dD](?=[-+])|\\h*[x×*]\\h*10\\^)(?<power>[-+−]?\\d{1,4}))?"
                    + "(?<gap>\\h*)(?<unit>[\\p{L}%‰°℃$€£¥][^(\\[*†‡]{0,15})?(?<foot>(?:±|\\+/-)\\h*[\\d.,]+|\\(\\d{1,3}\\)|\\[\\w{1,3}]|[*†‡]{1,3})?");
    private static final Pattern BY_POINT = Pattern.compile(
            "(?:\\d*|[1-9]\\d{0,2}([," + GAPS + "])\\d{3}(?:\\1\\d{3})*|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:\\.\\d*)?");
    private static final Pattern GROUPING = Pattern.compile("[," + GAPS + "]");

    /** Null if the cell, which has no padding, is not a number. */
    public static @Nullable WrittenNumber of(String cell) {
        if (cell.isEmpty()
                || cell.length() > LONGEST
                || (Character.isLetter(cell.charAt(0)) && !cell.startsWith("R$"))) {
            return null;
        }
        WrittenNumber plain = plain(cell);
        if (plain != null) {
            return plain;
        }
        boolean fullWidth = cell.chars().anyMatch(c -> c >= '０' && c <= '９');
        Matcher form = FORM.matcher(fullWidth ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell);
        if (!form.matches()) {
            return null;
        }
        String unit = part(form, "unit").strip();
        // 2B and 50K are labels, but 2 g and 50mm are amounts.
        boolean suffix = unit.length() == 1
                && Character.isLetter(unit.charAt(0))
                && part(form, "gap").isEmpty();
        if (suffix || (!unit.isEmpty() && !KnownUnits.isKnown(unit))) {
            return null;
        }
        String digits = part(form, "digits");
        String sign = (part(form, "sign") + part(form, "late")).replace("+", "").isEmpty() ? "" : "-";
        String power =
                form.group("power") == null ? "" : "e" + part(form, "power").replace('−', '-');
        double byPoint = value(sign, digits, power);
        double byComma = value(sign, digits.replace('.', '_').replace(',', '.').replace('_', ','), power);
        String limit = part(form, "mark");
        Mark mark = limit.isEmpty() ? Mark.NONE : "<≤".indexOf(limit.charAt(0)) >= 0 ? Mark.BELOW : Mark.ABOVE;
        return Double.isNaN(byPoint) && Double.isNaN(byComma)
                ? null
                : new WrittenNumber(
                        byPoint, byComma, mark, part(form, "money") + unit, form.group("foot") != null, digits);
    }

    /** Without a pattern, for cells like 12, -0.25 and <0.5; null for any other. */
    private static @Nullable WrittenNumber plain(String cell) {
        int start = cell.charAt(0) == '<' || cell.charAt(0) == '-' ? 1 : 0;
        int point = cell.indexOf('.');
        for (int at = start; at < cell.length(); at++) {
            if (at != point && (cell.charAt(at) < '0' || cell.charAt(at) > '9')) {
                return null;
            }
        }
        if (cell.length() - start > 20 || point == start || start == cell.length()) {
            return null;
        }
        boolean below = cell.charAt(0) == '<';
        String signed = below ? cell.substring(1) : cell;
        double value = JavaDoubleParser.parseDouble(signed);
        double byComma = point < 0
                ? value
                : hasTwoReadings(cell, start, point, cell.length())
                        ? JavaDoubleParser.parseDouble(signed.replace(".", ""))
                        : Double.NaN;
        return new WrittenNumber(value, byComma, below ? Mark.BELOW : Mark.NONE, "", false, cell.substring(start));
    }

    /** Whether the one mark among these digits could as well part thousands. */
    static boolean hasTwoReadings(String text, int start, int mark, int end) {
        return end - mark == 4 && mark - start <= 3 && text.charAt(start) != '0';
    }

    private static String part(Matcher form, String name) {
        return Objects.requireNonNullElse(form.group(name), "");
    }

    private static double value(String sign, String digits, String power) {
        String bare = GROUPING.matcher(digits).replaceAll("");
        if (!BY_POINT.matcher(digits).matches() || (!power.isEmpty() && !bare.equals(digits))) {
            return Double.NaN;
        }
        double value = JavaDoubleParser.parseDouble(sign + bare + power);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    public boolean isAmbiguous() {
        return byPoint < byComma || byPoint > byComma;
    }

    /** Its only reading, or else the one with this decimal mark. */
    public double value(Decimal decimal) {
        return Double.isNaN(byPoint) || (decimal == Decimal.COMMA && !Double.isNaN(byComma)) ? byComma : byPoint;
    }
}
