package org.halfplane.train.compare;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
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
 *
 */
record PairedTest(Folds folds, double level, boolean isLogLoss) {
    static final double USUAL_LEVEL = 0.05;

    /** A smaller share of the loss is not worth a more complicated model, however sure it is. */
    private static final double WORTHWHILE = 0.01;

    /** A log-loss that is lower by less than this makes the true class under 1% likelier. */
    private static final double SLIGHT_LOG_LOSS = 0.01;

    /** A fold is wild if its loss is this many times the median fold's, and for log-loss also higher by 1. */
    private static final double WILD = 3;

    boolean clearlyLower(double[] losses, double[] others) {
        int[] used = usableFolds(losses, others);
        double other = mean(others, used);
        if (Double.isInfinite(other)) {
            return Double.isFinite(mean(losses, used));
        }
        double[] gains = new double[used.length];
        Arrays.setAll(gains, i -> others[used[i]] - losses[used[i]]);
        double error = Math.sqrt(StatUtils.variance(gains) * (1.0 / gains.length + folds.overlap()));
        int freedom = Math.min(gains.length, folds.units()) - 1;
        return isWorthwhile(losses, others)
                && StatUtils.mean(gains) > error * new TDistribution(freedom).inverseCumulativeProbability(1 - level);
    }

    /** The share by which the first losses are below the others. */
    double gain(double[] losses, double[] others) {
        int[] used = usableFolds(losses, others);
        return 1 - mean(losses, used) / mean(others, used);
    }

    boolean isWorthwhile(double[] losses, double[] others) {
        int[] used = usableFolds(losses, others);
        return mean(others, used) - mean(losses, used)
                > Math.max(isLogLoss ? SLIGHT_LOG_LOSS : 0, WORTHWHILE * mean(others, used));
    }

    /** Every fold but the wildest of each round, if that is wild for either model. A few rows decide such a fold. */
    int[] usableFolds(double[] losses, double[] others) {
        double[] wildness = wildness(losses);
        double[] otherWildness = wildness(others);
        Arrays.setAll(wildness, fold -> Math.max(wildness[fold], otherWildness[fold]));
        IntPredicate isWildest = fold -> wildness[fold] > 1
                && restOfRound(fold)
                        .noneMatch(other -> wildness[other] > wildness[fold]
                                || (wildness[other] == wildness[fold] && other < fold));
        return IntStream.range(0, losses.length).filter(isWildest.negate()).toArray();
    }

    private double[] wildness(double[] losses) {
        double limit = WILD * StatUtils.percentile(losses, 50) + (isLogLoss ? 1 : 0);
        return Arrays.stream(losses).map(loss -> loss / limit).toArray();
    }

    private static double mean(double[] losses, int[] folds) {
        return Arrays.stream(folds).mapToDouble(fold -> losses[fold]).average().orElseThrow();
    }

    /**
     * Each fold's loss under the candidate that did best on the other folds of its round. The best of many candidates
     * is partly lucky, and this takes the luck out.
     */
    double[] pickedBlind(List<double[]> candidates) {
        double[] picked = new double[folds.size()];
        Arrays.setAll(picked, fold -> Collections.min(candidates, byLossOnRestOfRound(fold))[fold]);
        return picked;
    }

    private Comparator<double[]> byLossOnRestOfRound(int fold) {
        return Comparator.comparingDouble(
                losses -> restOfRound(fold).mapToDouble(other -> losses[other]).sum());
    }

    private IntStream restOfRound(int fold) {
        int round = folds.rounds().get(fold);
        return IntStream.range(0, folds.size())
                .filter(other -> other != fold && folds.rounds().get(other) == round);
    }

    /** The test with Bonferroni's correction for this many questions. */
    PairedTest sharedAmong(int questions) {
        return new PairedTest(folds, level / questions, isLogLoss);
    }
}
