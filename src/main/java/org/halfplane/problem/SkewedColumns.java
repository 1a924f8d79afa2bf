package org.halfplane.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.Input;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.text.Formats;
import org.hipparchus.stat.descriptive.moment.Skewness;

/** Finds the columns that are better logged. */
public final class SkewedColumns {
    private static final double LONG_TAIL = 1;

    private SkewedColumns() {}

    /** Those that, on these rows, are never negative and have a long upper tail which the logarithm at least halves. */
    public static List<String> columns(Table table, List<String> names, int[] rows) {
        return names.stream()
                .filter(name -> table.column(name) instanceof NumberColumn numbers && isSkewed(numbers, rows))
                .toList();
    }

    /** Says which columns were logged as skewed, and which would have been but for their negative values. */
    public static List<String> notes(Table table, DataRecipe recipe, List<String> logged) {
        int[] rows = IntStream.range(0, table.testFrom()).toArray();
        List<String> negative = Stream.concat(recipe.inputs().stream(), recipe.targets().stream())
                .filter(name -> table.column(name) instanceof NumberColumn numbers
                        && !recipe.logged().contains(name)
                        && !logged.contains(name)
                        && hasFewNegatives(numbers, rows)
                        && isSkewed(
                                numbers,
                                Arrays.stream(rows)
                                        .filter(row -> numbers.value(row) >= 0)
                                        .toArray()))
                .toList();
        List<String> notes = new ArrayList<>();
        if (!logged.isEmpty() || negative.isEmpty()) {
            notes.add(
                    logged.isEmpty() ? "No column is skewed." : "Logged as skewed: " + Formats.list(logged, 12) + ".");
        }
        if (!negative.isEmpty()) {
            notes.add("Skewed, but not logged because some values are negative: " + Formats.list(negative, 12)
                    + ". If those mean “below detection”, write them as <5 and not as -5.");
        }
        return notes;
    }

    private static boolean hasFewNegatives(NumberColumn column, int[] rows) {
        long negative = Arrays.stream(rows).filter(row -> column.value(row) < 0).count();
        return negative > 0 && negative < 0.4 * rows.length;
    }

    /** The problem's numeric inputs that are skewed on these rows. */
    public static List<String> inputs(Problem problem, int[] rows) {
        return columns(
                problem.table(),
                problem.encoding().inputs().stream()
                        .filter(input -> !input.isCategory())
                        .map(Input::name)
                        .toList(),
                rows);
    }

    private static boolean isSkewed(NumberColumn column, int[] rows) {
        double[] values = new double[rows.length];
        int count = 0;
        double leastPositive = Double.POSITIVE_INFINITY;
        for (int row : rows) {
            double value = column.value(row);
            if (value < 0) {
                return false;
            } else if (!Double.isNaN(value)) {
                values[count++] = value;
                leastPositive = value > 0 ? Math.min(leastPositive, value) : leastPositive;
            }
        }
        // Divide by the floor first, because the library treats a very small variance as zero.
        double floor = leastPositive / 2;
        Arrays.setAll(values, i -> Math.max(1, values[i] / floor));
        double plain = new Skewness().evaluate(values, 0, count);
        if (!(plain > LONG_TAIL)) {
            return false;
        }
        Arrays.setAll(values, i -> Math.log(values[i]));
        return Math.abs(new Skewness().evaluate(values, 0, count)) < plain / 2;
    }
}
