package org.halfplane.train.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * Whether one model's loss is really below another's, from their differences on the same folds.
 *
 * <p>Folds share most of their training rows, so they are not independent, and repeating them adds no data. Nadeau and
 * Bengio's correction allows for both: the variance of the mean is s²(1/folds + scored/trained), not s²/folds.
 *
 * @param level the chance of a false "clearly lower" that is accepted
 * @param slack a difference in loss that is too small to matter however small the losses are
 */
record PairedTest(Folds folds, double level, double slack) {
    static final double USUAL_LEVEL = 0.05;

    /** A smaller share of the loss is not worth a more complicated model, however sure it is. */
    static final double WORTHWHILE = 0.01;

    boolean clearlyLower(double[] losses, double[] others) {
        double other = StatUtils.sum(others) / others.length;
        if (Double.isInfinite(other)) {
            return Double.isFinite(StatUtils.sum(losses));
        }
        double[] gains = new double[losses.length];
        Arrays.setAll(gains, fold -> others[fold] - losses[fold]);
        double gain = StatUtils.mean(gains);
        double error = Math.sqrt(StatUtils.variance(gains) * (1.0 / gains.length + folds.overlap()));
        int freedom = Math.min(gains.length, folds.units()) - 1;
        return gain > Math.max(slack, WORTHWHILE * other)
                && gain > error * new TDistribution(freedom).inverseCumulativeProbability(1 - level);
    }

    /**
     * What picking the best of several contenders is worth on rows that had no say in the pick: each fold's loss under
     * the contender that did best on the rest of its round. The plain best of many is partly luck.
     */
    double[] pickedBlind(List<double[]> contenders) {
        return IntStream.range(0, folds.size())
                .mapToDouble(fold -> contenders.stream()
                        .min(Comparator.comparingDouble(losses -> restOfRound(losses, fold)))
                        .orElseThrow()[fold])
                .toArray();
    }

    private double restOfRound(double[] losses, int fold) {
        int round = folds.rounds().get(fold);
        return IntStream.range(0, losses.length)
                .filter(other -> other != fold && folds.rounds().get(other) == round)
                .mapToDouble(other -> losses[other])
                .sum();
    }

    /** For one of several questions that are asked at once. */
    PairedTest sharedAmong(int questions) {
        return new PairedTest(folds, level / questions, slack);
    }
}
