package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * A model's loss on each of some rows: log-loss, or the squared error over the target's variance, summed over the
 * targets. Two of these on the same rows can be compared row by row.
 */
public record RowLosses(int[] rows, double[] weights, double[] losses) {
    public static RowLosses of(Predictions predictions, GroundTruth truth) {
        return of(predictions.rows(), truth, predictions::judged);
    }

    /** The best constant guess for these very rows: their own mean, or their classes' shares. */
    public static RowLosses ofConstant(int[] rows, GroundTruth truth) {
        double[] means = means(rows, truth);
        return of(rows, truth, (i, k) -> means[k]);
    }

    private interface Answers {
        double get(int position, int k);
    }

    private static RowLosses of(int[] rows, GroundTruth truth, Answers answers) {
        double[] weights = truth.trainingWeights(rows);
        double[] losses = new double[rows.length];
        if (truth.target() instanceof Target.Classes) {
            Arrays.setAll(losses, i -> ClassScores.logLoss(answers.get(i, truth.classOf(rows[i]))));
            return new RowLosses(rows, weights, losses);
        }
        double[] means = means(rows, truth);
        for (int k = 0; k < means.length; k++) {
            double variance = 0;
            for (int i = 0; i < rows.length; i++) {
                variance += weights[i] * Math.pow(truth.judged(rows[i], k) - means[k], 2) / rows.length;
            }
            for (int i = 0; variance > 0 && i < rows.length; i++) {
                losses[i] += Math.pow(truth.judged(rows[i], k) - answers.get(i, k), 2) / variance;
            }
        }
        return new RowLosses(rows, weights, losses);
    }

    private static double[] means(int[] rows, GroundTruth truth) {
        double[] weights = truth.trainingWeights(rows);
        double[] means = new double[truth.target().names().size()];
        for (int i = 0; i < rows.length; i++) {
            for (int k = 0; k < means.length; k++) {
                double value = truth.target() instanceof Target.Classes
                        ? (truth.classOf(rows[i]) == k ? 1 : 0)
                        : truth.judged(rows[i], k);
                means[k] += weights[i] * value / rows.length;
            }
        }
        return means;
    }

    /** Whether its mean is below the other's by this share of it and by this amount. */
    public boolean isBelow(RowLosses other, double share, double amount) {
        return !(other.mean() - mean() <= Math.max(share * other.mean(), amount)) && Double.isFinite(mean());
    }

    /** A one-sided paired t-test, in which the rows of a group count as one. */
    public boolean isSurelyBelow(RowLosses other, IntUnaryOperator group, double level) {
        double gain = other.mean() - mean();
        Map<Integer, Double> byGroup = new HashMap<>();
        double squares = 0;
        int units = 0;
        for (int i = 0; i < rows.length; i++) {
            double deviation = weights[i] * (other.losses[i] - losses[i] - gain) / rows.length;
            if (group.applyAsInt(rows[i]) < 0) {
                squares += deviation * deviation;
                units++;
            } else {
                byGroup.merge(group.applyAsInt(rows[i]), deviation, Double::sum);
            }
        }
        squares += byGroup.values().stream().mapToDouble(sum -> sum * sum).sum();
        units += byGroup.size();
        return units > 2
                && gain
                        > Math.sqrt(squares * units / (units - 1))
                                * new TDistribution(units - 1).inverseCumulativeProbability(1 - level);
    }

    private double mean() {
        return IntStream.range(0, rows.length)
                        .mapToDouble(i -> weights[i] * losses[i])
                        .sum()
                / rows.length;
    }
}
