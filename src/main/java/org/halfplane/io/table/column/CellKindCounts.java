package org.halfplane.io.table.column;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.io.table.cell.PlainNumberParser;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/** What a column's cells look like, counted: the evidence for its kind and its decimal mark. */
public final class CellKindCounts {
    private static final int FEW_WORDS = 8;
    private static final int EXACT_DIGITS = 15;
    private static final int SMALL = 20;

    public enum Count {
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
    private final Set<String> words = new HashSet<>();

    final Map<String, Long> units = new TreeMap<>();

    /** The first number with two readings, and its line; empty if there is none. */
    public String unsure = "";

    int unsureLine;

    long get(Count count) {
        return counts[count.ordinal()];
    }

    public void add(Count count, long times) {
        counts[count.ordinal()] += times;
    }

    /** Counts a number that is bare digits. {@code text} is false for one that a workbook holds as a number. */
    public void whole(double value, int digits, char first, boolean text, long times) {
        add(Count.WHOLE, times);
        add(Count.SMALL_WHOLE, Math.abs(value) <= SMALL ? times : 0);
        add(Count.LONG_WHOLE, digits > 3 ? times : 0);
        add(Count.CODES, text && digits > 1 && (first == '0' || digits > EXACT_DIGITS) ? times : 0);
    }

    /** Counts any cell, this many times over. Null if it is not a number. */
    @Nullable
    WrittenNumber any(String cell, int line, long times) {
        WrittenNumber numeral = WrittenNumber.of(cell);
        if (numeral != null) {
            number(numeral, cell, line, times);
        } else if (MissingWords.amongNumbers(cell)) {
            add(Count.MISSING, times);
            add(Count.BEYOND_LIMIT, MissingWords.isBeyondLimit(cell) ? times : 0);
        } else if (!cell.isEmpty()) {
            add(Count.WORDS, times);
            if (words.size() < FEW_WORDS) {
                words.add(cell);
            }
        }
        return numeral;
    }

    private void number(WrittenNumber numeral, String cell, int line, long times) {
        String digits = numeral.digits();
        add(Count.NUMBERS, times);
        add(Count.BELOW, numeral.limitSign() == LimitSign.BELOW ? times : 0);
        add(Count.ABOVE, numeral.limitSign() == LimitSign.ABOVE ? times : 0);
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
        } else if (cell.endsWith(digits)
                && PlainNumberParser.digitsEnd(digits, 0, digits.length()) == digits.length()) {
            boolean bare = cell.length() == digits.length() || cell.charAt(0) == '-';
            whole(numeral.byPoint(), digits.length(), digits.charAt(0), bare, times);
        }
    }

    /** Takes in the tally of later rows. */
    public void merge(CellKindCounts later) {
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

    /** How many numbers have a point or a comma in them. */
    public long marked() {
        return get(Count.POINT) + get(Count.COMMA) + get(Count.UNSURE_POINT) + get(Count.UNSURE_COMMA);
    }

    public boolean isEmpty() {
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
