package org.halfplane.data;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/**
 * Summary statistics of a column. The range and mean are NaN for text and for a column without values.
 *
 * @param distinct counted up to {@link #MANY} for numbers
 * @param censored cells that only say "below" or "above" a limit
 * @param whole whether every value is a whole number
 * @param histogram row counts: in equal bins over the range for numbers, or for each of the first labels for text
 */
public record ColumnSummary(
        Kind kind,
        int missing,
        int distinct,
        int censored,
        boolean whole,
        double min,
        double max,
        double mean,
        List<Integer> histogram) {
    public static final int MANY = 256;

    private static final int MOST_CATEGORIES = 100;
    private static final int BINS = 16;
    private static final int DATES_SAMPLED = 50;

    public enum Kind {
        NUMBER,
        CATEGORY,
        DATE,
        /** Labels that hardly repeat: names, identifiers and remarks. */
        TEXT
    }

    /** Summarises this many rows from the top of the column. */
    public static ColumnSummary of(Column column, int rows) {
        return column instanceof NumberColumn numbers
                ? numbers.summaries.computeIfAbsent(rows, first -> of(numbers, first))
                : of(column.asLabels(), rows);
    }

    private static ColumnSummary of(NumberColumn column, int rows) {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        Set<Double> distinct = new HashSet<>();
        boolean whole = true;
        int censored = 0;
        for (int row = 0; row < rows; row++) {
            double value = column.value(row);
            censored += column.limitSign(row) == LimitSign.NONE ? 0 : 1;
            if (!Double.isNaN(value)) {
                values.accept(value);
                whole &= value == Math.rint(value);
                if (distinct.size() < MANY) {
                    distinct.add(value + 0.0); // Adding zero turns -0.0 into 0.0.
                }
            }
        }
        boolean empty = values.getCount() == 0;
        return new ColumnSummary(
                Kind.NUMBER,
                rows - (int) values.getCount(),
                distinct.size(),
                censored,
                whole,
                empty ? Double.NaN : values.getMin(),
                empty ? Double.NaN : values.getMax(),
                empty ? Double.NaN : values.getAverage(),
                empty ? List.of() : histogram(column, rows, values, whole));
    }

    private static List<Integer> histogram(
            NumberColumn column, int rows, DoubleSummaryStatistics values, boolean whole) {
        double width = values.getMax() - values.getMin();
        int[] counts = new int[whole && width < BINS ? (int) width + 1 : BINS];
        for (int row = 0; row < rows; row++) {
            double above = column.value(row) - values.getMin();
            if (!Double.isNaN(above)) {
                counts[Math.min(counts.length - 1, (int) (above / width * counts.length))]++;
            }
        }
        return Arrays.stream(counts).boxed().toList();
    }

    private static ColumnSummary of(LabelColumn column, int rows) {
        int[] counts = column.counts(IntStream.range(0, rows).toArray());
        int filled = Arrays.stream(counts).sum();
        int distinct = (int) Arrays.stream(counts).filter(count -> count > 0).count();
        long dates = column.labels().stream()
                .limit(DATES_SAMPLED)
                .filter(Labels::isDate)
                .count();
        boolean rarelyRepeats = (distinct == filled && filled > 3)
                || (distinct > 10 && 2 * distinct > filled)
                || (distinct > MOST_CATEGORIES && (distinct > Limits.CLASSES || 5 * distinct > filled));
        Kind kind = 2 * dates > Math.min(DATES_SAMPLED, column.labels().size())
                ? Kind.DATE
                : rarelyRepeats ? Kind.TEXT : Kind.CATEGORY;
        return new ColumnSummary(
                kind,
                rows - filled,
                distinct,
                0,
                false,
                Double.NaN,
                Double.NaN,
                Double.NaN,
                Arrays.stream(counts).limit(BINS).boxed().toList());
    }

    /** "0 … 10", "3 labels" or "dates". */
    public String range() {
        return switch (kind) {
            case NUMBER -> distinct == 0 ? "empty" : formatBound(min) + (max > min ? " … " + formatBound(max) : "");
            case CATEGORY, TEXT -> Formats.count(distinct, "label");
            case DATE -> "dates";
        };
    }

    /** Formats the minimum or the maximum with enough digits to tell the two apart. */
    private String formatBound(double value) {
        double width = max - min;
        int digits = width > 0 ? Formats.digitsToResolve(value, width, 3) : 6;
        return Formats.number(value, digits);
    }
}
