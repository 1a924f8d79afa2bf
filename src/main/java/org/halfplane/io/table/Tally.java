package org.halfplane.io.table;

import ch.randelshofer.fastdoubleparser.ConfigurableDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.NumberFormatSymbols;
import java.text.DecimalFormatSymbols;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.io.table.ReadOptions.Decimal;
import org.jspecify.annotations.Nullable;

/** What a column's cells look like, counted: the evidence for its kind and its decimal mark. */
final class Tally {
    private static final int FEW_WORDS = 8;
    private static final int EXACT_DIGITS = 15;
    private static final int SMALL = 20;
    private static final ConfigurableDoubleParser BY_COMMA = new ConfigurableDoubleParser(
            NumberFormatSymbols.fromDecimalFormatSymbols(DecimalFormatSymbols.getInstance(Locale.ROOT))
                    .withDecimalSeparator(Set.of(','))
                    .withGroupingSeparator(Set.of('.'))
                    .withExponentSeparator(Set.of("e", "E")));

    enum Count {
        NUMBERS,
        WORDS,
        /** Words for "no value". */
        MISSING,
        /** Those of them that are like {@code <LOD}. */
        BEYOND_LIMIT,
        BELOW,
        ABOVE,
        FOOTNOTED,
        /** Numbers that can only have a decimal point, or only a decimal comma. */
        POINT,
        COMMA,
        /** Numbers like 1.234.567, whose points can only group. */
        GROUPED_BY_POINTS,
        /** Numbers like 1.234, and like 1,234. */
        UNSURE_POINT,
        UNSURE_COMMA,
        /** Bare digits: all, those up to 20, those of four or more, and those like 007 or too long for a double. */
        WHOLE,
        SMALL_WHOLE,
        LONG_WHOLE,
        CODES
    }

    private final long[] counts = new long[Count.values().length];

    /** The first few distinct words. */
    final Set<String> words = new HashSet<>();

    final Map<String, Long> units = new TreeMap<>();

    /** The first number with two readings, and its line; empty if there is none. */
    String unsure = "";

    int unsureLine;

    long get(Count count) {
        return counts[count.ordinal()];
    }

    private void add(Count count, long times) {
        counts[count.ordinal()] += times;
    }

    /**
     * Counts and reads a cell like -12.5 or 3,1e-4, as nearly all are, without allocating. Any other cell is left
     * uncounted and gives NaN.
     */
    double plain(String text, int from, int to, Decimal decimal, boolean typed) {
        int start = from < to && text.charAt(from) == '-' ? from + 1 : from;
        int mark = digitsEnd(text, start, to);
        char sign = mark < to ? text.charAt(mark) : ' ';
        int end = sign == '.' || sign == ',' ? digitsEnd(text, mark + 1, to) : mark;
        if (mark == start || end == mark + 1 || (end < to && !isPower(text, end, to))) {
            return Double.NaN;
        }
        boolean twoReadings = !typed && end == to && end - mark == 4 && mark - start <= 3 && text.charAt(start) != '0';
        if (twoReadings && (unsure.isEmpty() || (sign == ',') != (decimal == Decimal.COMMA))) {
            return Double.NaN;
        }
        double value = sign == ','
                ? BY_COMMA.parseDouble(text, from, to - from)
                : JavaDoubleParser.parseDouble(text, from, to - from);
        if (Double.isInfinite(value)) {
            return Double.NaN;
        }
        add(Count.NUMBERS, 1);
        if (mark == to) {
            whole(value, to - start, text.charAt(start), !typed, 1);
        } else if (twoReadings) {
            add(sign == ',' ? Count.UNSURE_COMMA : Count.UNSURE_POINT, 1);
        } else if (end > mark && !typed) {
            add(sign == ',' ? Count.COMMA : Count.POINT, 1);
        }
        return value;
    }

    private static int digitsEnd(String text, int from, int to) {
        int at = from;
        while (at < to && (char) (text.charAt(at) - '0') <= 9) {
            at++;
        }
        return at;
    }

    private static boolean isPower(String text, int at, int to) {
        int digits = at + 1 < to && (text.charAt(at + 1) == '-' || text.charAt(at + 1) == '+') ? at + 2 : at + 1;
        return (text.charAt(at) | 0x20) == 'e' && digits < to && digitsEnd(text, digits, to) == to;
    }

    private void whole(double value, int digits, char first, boolean text, long times) {
        add(Count.WHOLE, times);
        add(Count.SMALL_WHOLE, Math.abs(value) <= SMALL ? times : 0);
        add(Count.LONG_WHOLE, digits > 3 ? times : 0);
        add(Count.CODES, text && digits > 1 && (first == '0' || digits > EXACT_DIGITS) ? times : 0);
    }

    /** Counts any cell, this many times over. Null if it is not a number. */
    @Nullable
    Numeral any(String cell, int line, long times) {
        Numeral numeral = Numeral.of(cell);
        if (numeral != null) {
            number(numeral, cell, line, times);
        } else if (Missing.amongNumbers(cell)) {
            add(Count.MISSING, times);
            add(Count.BEYOND_LIMIT, Missing.isBeyondLimit(cell) ? times : 0);
        } else if (!cell.isEmpty()) {
            add(Count.WORDS, times);
            if (words.size() < FEW_WORDS) {
                words.add(cell);
            }
        }
        return numeral;
    }

    private void number(Numeral numeral, String cell, int line, long times) {
        String digits = numeral.digits();
        add(Count.NUMBERS, times);
        add(Count.BELOW, numeral.mark() == Mark.BELOW ? times : 0);
        add(Count.ABOVE, numeral.mark() == Mark.ABOVE ? times : 0);
        add(Count.FOOTNOTED, numeral.footnoted() ? times : 0);
        if (!numeral.unit().isEmpty() && (units.size() < FEW_WORDS || units.containsKey(numeral.unit()))) {
            units.merge(numeral.unit(), times, Long::sum);
        }
        if (numeral.isAmbiguous()) {
            add(digits.contains(",") ? Count.UNSURE_COMMA : Count.UNSURE_POINT, times);
            if (unsure.isEmpty()) {
                unsure = cell;
                unsureLine = line;
            }
        } else if (Double.isNaN(numeral.byPoint())) {
            add(Count.COMMA, times);
            add(Count.GROUPED_BY_POINTS, digits.contains(".") ? times : 0);
        } else if (Double.isNaN(numeral.byComma())) {
            add(Count.POINT, times);
        } else if (cell.endsWith(digits) && digitsEnd(digits, 0, digits.length()) == digits.length()) {
            boolean bare = cell.length() == digits.length() || cell.charAt(0) == '-';
            whole(numeral.byPoint(), digits.length(), digits.charAt(0), bare, times);
        }
    }

    /** Takes in the tally of later rows. */
    void merge(Tally later) {
        for (int c = 0; c < counts.length; c++) {
            counts[c] += later.counts[c];
        }
        later.words.stream().limit(Math.max(0, FEW_WORDS - words.size())).forEach(words::add);
        later.units.forEach((unit, count) -> units.merge(unit, count, Long::sum));
        if (unsure.isEmpty()) {
            unsure = later.unsure;
            unsureLine = later.unsureLine;
        }
    }

    boolean isEmpty() {
        return get(Count.NUMBERS) + get(Count.WORDS) + get(Count.BEYOND_LIMIT) == 0;
    }

    /** Whether these are measurements, perhaps with stray words, and not labels or codes. */
    boolean isNumeric() {
        long numbers = get(Count.NUMBERS);
        long strays = get(Count.WORDS);
        long measured = numbers - get(Count.BELOW) - get(Count.ABOVE);
        boolean bands = measured == 0 && get(Count.BELOW) > 0 && get(Count.ABOVE) > 0 && get(Count.MISSING) == 0;
        if (bands || (get(Count.CODES) > 0 && get(Count.WHOLE) == numbers)) {
            return false;
        }
        if (strays == 0 || (numbers > strays && strays <= Math.max(2, numbers / 50))) {
            return true;
        }
        // Among 0, 1 and 2, a word that recurs, such as "3+", is one more category.
        boolean grades = get(Count.SMALL_WHOLE) == numbers && strays > 2L * words.size();
        return !grades && (4 * strays <= measured || (words.size() <= 3 && measured >= Math.max(5, strays / 2)));
    }
}
