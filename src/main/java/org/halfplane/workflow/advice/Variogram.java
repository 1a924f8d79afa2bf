package org.halfplane.workflow.advice;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.halfplane.data.Table;
import org.hipparchus.stat.StatUtils;

/**
 * How much one column differs between rows that are near each other in some order, as a share of how much it differs
 * between any two rows. Numbers count by their rank, so that no wild cell decides it. All the evidence for leaks,
 * groups and time comes from this one measure.
 */
final class Variogram {
    private static final int MOST_ROWS = 2_000;

    /** Rows are read in runs of this many, so that a sample of a large table still has neighbours. */
    private static final int RUN = 64;

    private final Column column;
    private final double[] sortedSample;
    private final double overall;

    /** Labels differ by 0 or 1, and numbers by the square of their distance in rank. */
    Variogram(Column column, int[] sample) {
        this.column = column;
        sortedSample = Arrays.stream(sample)
                .mapToDouble(row -> key(column, row))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int[] present =
                Arrays.stream(sample).filter(row -> !column.isMissing(row)).toArray();
        if (column instanceof LabelColumn labels) {
            overall = 1
                    - Arrays.stream(labels.counts(present))
                                    .mapToDouble(count -> count * (count - 1.0))
                                    .sum()
                            / present.length
                            / (present.length - 1);
        } else {
            overall = 2
                    * StatUtils.variance(
                            Arrays.stream(present).mapToDouble(this::value).toArray());
        }
    }

    /** An even sample of the rows outside any test file. */
    static int[] sample(Table table) {
        return RowSampler.positions(table.testFrom(), MOST_ROWS, RandomStream.SHUFFLE.from(0));
    }

    /** A number that orders the column's cells; NaN for a missing one. */
    static double key(Column column, int row) {
        return column instanceof NumberColumn numbers
                ? numbers.value(row)
                : column.isMissing(row) ? Double.NaN : column.asLabels().code(row);
    }

    /** The rows that have a key, in its order. Equal keys are shuffled, so that the file's own order is no evidence. */
    static int[] sortedBy(IntToDoubleFunction key, int[] rows) {
        int[] shuffled = Arrays.stream(rows)
                .filter(row -> !Double.isNaN(key.applyAsDouble(row)))
                .toArray();
        RandomStream.shuffle(shuffled, RandomStream.SHUFFLE.from(0));
        return Arrays.stream(shuffled)
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(row -> row)
                .toArray();
    }

    /** A label's code, or a number's rank in the sample; NaN if the cell is missing. */
    double value(int row) {
        double key = key(column, row);
        if (column instanceof LabelColumn || Double.isNaN(key)) {
            return key;
        }
        // Equal values share the middle of their ranks.
        return (countBelow(key) + countBelow(Math.nextUp(key))) / 2.0;
    }

    private int countBelow(double key) {
        int low = 0;
        for (int high = sortedSample.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sortedSample[middle] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Between the rows at positions i − 1 and i of the order, for each i that passes the test. NaN if none does. */
    double between(int[] order, IntPredicate paired) {
        return mean(order, 1, i -> paired.test(i) ? difference(value(order[i]) - value(order[i - 1])) : Double.NaN);
    }

    double betweenNeighbours(int[] order) {
        return between(order, i -> true);
    }

    /** False if all but a handful of the rows are of one class, so that any column may part those by luck. */
    boolean variesIn(int[] order) {
        return !(column instanceof LabelColumn) || overall * order.length > 10;
    }

    /** Whether neighbours are more alike than chance allows, and by enough to matter. */
    boolean hasAlikeNeighbours(int[] order) {
        return betweenNeighbours(order) < 1 - Math.max(0.1, 3 / Math.sqrt(order.length));
    }

    /**
     * How much more the column strays from a straight line over four steps than over one. That is about 1 for noise
     * around a trend, 4 for a random walk, and far more for a smooth curve.
     */
    double roughnessGrowth(int[] order) {
        return bend(order, 4) / bend(order, 1);
    }

    private double bend(int[] order, int lag) {
        return column instanceof LabelColumn
                ? mean(order, lag, i -> difference(value(order[i]) - value(order[i - lag])))
                : mean(
                        order,
                        2 * lag,
                        i -> difference(value(order[i]) - 2 * value(order[i - lag]) + value(order[i - 2 * lag])));
    }

    /** Whether the order sorts the column: its numbers only rise or only fall, or each label stands in one run. */
    boolean isSortedBy(int[] order) {
        double[] keys = Arrays.stream(order)
                .mapToDouble(row -> key(column, row))
                .filter(Double::isFinite)
                .toArray();
        long rises = IntStream.range(1, keys.length)
                .filter(i -> keys[i] > keys[i - 1])
                .count();
        long falls = IntStream.range(1, keys.length)
                .filter(i -> keys[i] < keys[i - 1])
                .count();
        return column instanceof LabelColumn labels
                ? rises + falls < labels.labels().size()
                : Math.min(rises, falls) == 0;
    }

    private double difference(double step) {
        return column instanceof LabelColumn ? Math.abs(Math.signum(step)) : step * step;
    }

    private double mean(int[] order, int first, IntToDoubleFunction difference) {
        int stride = 1 + order.length / (4 * MOST_ROWS);
        return IntStream.range(first, order.length)
                        .filter(i -> i / RUN % stride == 0)
                        .mapToDouble(difference)
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN)
                / overall;
    }
}
