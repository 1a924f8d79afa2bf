package org.halfplane.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.hipparchus.stat.descriptive.rank.Median;

/**
 * The limits within which an input is held, in the coordinate where lines are straight. They lie so far from the
 * training values that only a wild cell, such as a typing mistake, meets them.
 */
public record Fence(double low, double high) {
    public static final Fence NONE = new Fence(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** A fence is at least this many times as far from the median as the farthest sound value. */
    private static final double LEAST_RATIO = 5;

    /** In a long tail, a gap of this many typical steps between the largest values occurs once in 3,000 columns. */
    private static final double TAIL_STEPS = 8;

    private static final int FEWEST_VALUES = 8;
    private static final int MOST_TAIL = 40;
    private static final int MOST_WILD = 1_000;
    private static final int ROWS_FOR_MEDIAN = 10_001;

    /** The fence for the first {@code count} values. A few of them may lie outside it. */
    public static Fence around(double[] values, int count) {
        if (count < FEWEST_VALUES) {
            return NONE;
        }
        int[] sample = RowSampler.positions(count, ROWS_FOR_MEDIAN, RandomStream.SHUFFLE.from(0));
        double median = new Median()
                .evaluate(Arrays.stream(sample).mapToDouble(i -> values[i]).toArray());
        int mostWild = Math.min(MOST_WILD, 1 + (count + 60) / 100);
        double[] far = farthest(values, count, median, mostWild + MOST_TAIL + 1);
        // The deepest gap first, so that two wild values cannot hide each other.
        for (int wild = Math.min(mostWild, far.length - FEWEST_VALUES); wild >= 0; wild--) {
            double reach = far[wild] * ratio(far, wild, count);
            if (wild == 0 || far[wild - 1] > reach) {
                return Double.isFinite(reach) ? new Fence(median - reach, median + reach) : NONE;
            }
        }
        return NONE;
    }

    /** The longer the tail of the values from {@code first} on, the farther a sound one can be. This is Hill's estimate. */
    private static double ratio(double[] far, int first, int count) {
        int tail = Math.min(far.length - first - 1, Math.max(4, Math.min(MOST_TAIL, count / 5)));
        double steps = 0;
        for (int i = first; i < first + tail; i++) {
            steps += StrictMath.log(far[i] / far[first + tail]);
        }
        return Math.max(LEAST_RATIO, StrictMath.exp(TAIL_STEPS * steps / tail / (1 + first / 2.0)));
    }

    /** The largest distances from the median that are not zero, in descending order. */
    private static double[] farthest(double[] values, int count, double median, int most) {
        PriorityQueue<Double> kept = new PriorityQueue<>();
        double least = 0;
        for (int i = 0; i < count; i++) {
            if (Math.abs(values[i] - median) > least) {
                kept.add(Math.abs(values[i] - median));
                least = kept.size() > most ? kept.remove() : 0;
            }
        }
        return kept.stream()
                .sorted(Comparator.reverseOrder())
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    public double hold(double u) {
        return u < low ? low : u > high ? high : u;
    }

    public boolean excludes(double u) {
        return u < low || u > high;
    }
}
