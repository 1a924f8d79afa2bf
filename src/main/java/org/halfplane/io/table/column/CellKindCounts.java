package org.halfplane.io.table.column;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/** How many cells of each kind a column has. This decides whether it is numeric, and what its decimal mark is. */
public final class CellKindCounts {
    private static final int MOST_DISTINCT = 8;
    private static final int EXACT_DIGITS = 15;
    private static final int LARGEST_SMALL_WHOLE = 20;
    private static final Pattern LETTERED_CODE = Pattern.compile("\\d+[A-Z]\\d+");

    enum Count {
        NUMBERS,
        WORDS,
        /** Words for "no value". */
        MISSING,
        /** The words for "no value" that are like {@code <LOD}. */
        BEYOND_LIMIT,
        BELOW,
        ABOVE,
        FOOTNOTED,
        /** Numbers that can only be read with a decimal point, or only with a decimal comma. */
        POINT,
        COMMA,
        /** Numbers like 1.234.567, whose points can only be thousands marks. */
        GROUPED_BY_POINTS,
        /** Numbers like 1.234, and like 1,234. */
        AMBIGUOUS_POINT,
        AMBIGUOUS_COMMA,
        /** Numbers written with digits alone: all of them, those up to 20, and those of four digits or more. */
        WHOLE,
        SMALL_WHOLE,
        LONG_WHOLE,
        /** Digits that are a code rather than an amount: 007, or too many for a double to hold. */
        CODES,
        /** Cells like 1E2, which are numbers or the names of wells, and those with another letter, like 4D2. */
        LETTERED_WITH_E,
        LETTERED_OTHERWISE
    }

    /** A cell that has two readings. */
    record Ambiguous(String text, int line, WrittenNumber number) {}

    private final long[] counts = new long[Count.values().length];

    /** The first few distinct words. */
    private final Set<String> words = new HashSet<>();

    /** How many numbers have each of the first few units beside them. */
    final Map<String, Long> units = new TreeMap<>();

    /** The cells of a numeric column that were read as missing because they are not numbers. */
    final NoteCounter strayWords = new NoteCounter();

    @Nullable
    Ambiguous firstAmbiguous;

    long get(Count count) {
        return counts[count.ordinal()];
    }

    private void add(Count count, long times) {
        counts[count.ordinal()] += times;
    }

    /**
     * Counts a cell that occurs this many times.
     *
     * @param stored whether a workbook stores it as a number, so that it says nothing about the decimal mark
     */
    void add(String cell, @Nullable WrittenNumber number, int line, long times, boolean stored) {
        if (number != null) {
            addNumber(number, cell, line, times, stored);
        } else if (!cell.isEmpty() && MissingWords.isMissingAmongNumbers(cell)) {
            add(Count.MISSING, times);
            add(Count.BEYOND_LIMIT, MissingWords.isBeyondLimit(cell) ? times : 0);
        } else if (!cell.isEmpty()) {
            add(Count.WORDS, times);
            if (words.size() < MOST_DISTINCT) {
                words.add(cell);
            }
        }
    }

    private void addNumber(WrittenNumber number, String cell, int line, long times, boolean stored) {
        String digits = number.digits();
        add(Count.NUMBERS, times);
        add(Count.BELOW, number.limitSign() == LimitSign.BELOW ? times : 0);
        add(Count.ABOVE, number.limitSign() == LimitSign.ABOVE ? times : 0);
        add(Count.FOOTNOTED, number.footnoted() ? times : 0);
        if (!number.unit().isEmpty() && (units.size() < MOST_DISTINCT || units.containsKey(number.unit()))) {
            units.merge(number.unit(), times, Long::sum);
        }
        boolean lettered = !number.unit().isEmpty() || cell.indexOf('E') > 0;
        if (lettered && !stored && LETTERED_CODE.matcher(cell).matches()) {
            add(cell.contains("E") ? Count.LETTERED_WITH_E : Count.LETTERED_OTHERWISE, times);
        }
        if (number.hasOnlyDigits() && cell.endsWith(digits)) {
            boolean mayBeCode = !stored && digits.length() > 1 && (cell.equals(digits) || cell.startsWith("-"));
            add(Count.WHOLE, times);
            add(Count.SMALL_WHOLE, Math.abs(number.byPoint()) <= LARGEST_SMALL_WHOLE ? times : 0);
            add(Count.LONG_WHOLE, digits.length() > 3 ? times : 0);
            add(Count.CODES, mayBeCode && (digits.startsWith("0") || digits.length() > EXACT_DIGITS) ? times : 0);
        } else if (number.isAmbiguous() && !stored) {
            add(digits.contains(",") ? Count.AMBIGUOUS_COMMA : Count.AMBIGUOUS_POINT, times);
            firstAmbiguous = firstAmbiguous == null ? new Ambiguous(cell, line, number) : firstAmbiguous;
        } else if (Double.isNaN(number.byPoint())) {
            add(Count.COMMA, times);
            add(Count.GROUPED_BY_POINTS, digits.contains(".") ? times : 0);
        } else if (Double.isNaN(number.byComma()) && !stored) {
            add(Count.POINT, times);
        }
    }

    /** Adds the counts of later rows. */
    public void merge(CellKindCounts later) {
        Arrays.setAll(counts, c -> counts[c] + later.counts[c]);
        later.words.stream().limit(Math.max(0, MOST_DISTINCT - words.size())).forEach(words::add);
        later.units.forEach((unit, count) -> units.merge(unit, count, Long::sum));
        strayWords.merge(later.strayWords);
        firstAmbiguous = firstAmbiguous == null ? later.firstAmbiguous : firstAmbiguous;
    }

    /** How many numbers have a point or a comma in them. */
    public long withPointOrComma() {
        return get(Count.POINT) + get(Count.COMMA) + get(Count.AMBIGUOUS_POINT) + get(Count.AMBIGUOUS_COMMA);
    }

    public boolean isEmpty() {
        return get(Count.NUMBERS) + get(Count.WORDS) + get(Count.BEYOND_LIMIT) == 0;
    }

    /** Whether these are measurements, perhaps with stray words, and not labels or codes. */
    boolean isNumeric() {
        long numbers = get(Count.NUMBERS);
        long wordCells = get(Count.WORDS);
        long measured = numbers - get(Count.BELOW) - get(Count.ABOVE);
        // Cells such as <=50 and >50, with nothing between them, name ranges.
        boolean ranges = measured == 0 && get(Count.BELOW) > 0 && get(Count.ABOVE) > 0 && get(Count.MISSING) == 0;
        // 1E2 is a name if most cells have its form, and some of the cells cannot be numbers.
        long withE = get(Count.LETTERED_WITH_E);
        long otherwise = get(Count.LETTERED_OTHERWISE);
        boolean names = withE > 0 && 2 * (withE + otherwise) > numbers && wordCells + otherwise > 0;
        if (ranges || names || (get(Count.CODES) > 0 && get(Count.WHOLE) == numbers)) {
            return false;
        }
        if (wordCells == 0 || (numbers > wordCells && wordCells <= Math.max(2, numbers / 50))) {
            return true;
        }
        // Among 0, 1 and 2, a word that recurs, such as "3+", is one more category.
        boolean grades = get(Count.SMALL_WHOLE) == numbers && wordCells > 2L * words.size();
        return !grades && (4 * wordCells <= measured || (words.size() <= 3 && measured >= Math.max(5, wordCells / 2)));
    }
}
