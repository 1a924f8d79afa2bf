package org.halfplane.evaluate;

import java.util.function.IntPredicate;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** A histogram of a predicted probability, in equal bins from 0 to 1. Each bin holds a share of the raw weight. */
public final class OutputHistogram {
    public static final int BINS = 25;

    private final double[] sums = new double[BINS];
    private final double[] squares = new double[BINS];
    private final double total;

    /** Counts the probability of class {@code answer}, on the rows that {@code among} accepts. */
    public OutputHistogram(Predictions predictions, int answer, GroundTruth truth, IntPredicate among) {
        double sum = 0;
        for (int i = 0; i < predictions.size(); i++) {
            int row = predictions.rows()[i];
            if (among.test(row)) {
                int bin = (int) Math.min(BINS - 1, BINS * predictions.answer(i, answer));
                double weight = truth.weight(row);
                sums[bin] += weight;
                squares[bin] += weight * weight;
                sum += weight;
            }
        }
        total = sum;
    }

    public double share(int bin) {
        return total > 0 ? sums[bin] / total : 0;
    }

    /** The statistical error of a bin's share: √Σw² over the total weight. */
    public double error(int bin) {
        return total > 0 ? Math.sqrt(squares[bin]) / total : 0;
    }
}
