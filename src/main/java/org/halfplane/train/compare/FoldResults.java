package org.halfplane.train.compare;

import java.util.List;
import java.util.stream.DoubleStream;
import org.halfplane.problem.FittedModel;
import org.hipparchus.stat.StatUtils;

/** One recipe's results on every fold. */
public final class FoldResults {
    /** As a target's index: all the targets together, or the only one. Separate targets count from 1. */
    public static final int OVERALL = 0;

    /** One fold's result. The losses are the overall one and then, if there are several targets, each one's RMSE. */
    record Result(FittedModel fitted, double auc, List<Double> losses) {}

    private final FittedModel example;
    private final double auc;

    /** [target][fold]. */
    private final double[][] losses;

    FoldResults(List<Result> results) {
        example = results.get(0).fitted();
        DoubleStream aucs = results.stream().mapToDouble(Result::auc);
        auc = aucs.filter(Double::isFinite).average().orElse(Double.NaN);
        losses = new double[results.get(0).losses().size()][results.size()];
        for (int target = 0; target < losses.length; target++) {
            for (int fold = 0; fold < results.size(); fold++) {
                double loss = results.get(fold).losses().get(target);
                losses[target][fold] = Double.isNaN(loss) ? Double.POSITIVE_INFINITY : loss;
            }
        }
    }

    /** The first fold's model, to draw. */
    public FittedModel example() {
        return example;
    }

    /** The mean over the folds; NaN for numeric targets. */
    public double auc() {
        return auc;
    }

    /** The mean over the folds. */
    public double loss(int target) {
        return StatUtils.sum(losses[target]) / losses[target].length;
    }

    /** The standard deviation over the folds. */
    public double spread(int target) {
        return Math.sqrt(StatUtils.variance(losses[target]));
    }

    /** One for each fold. Do not change the array. */
    public double[] losses(int target) {
        return losses[target];
    }
}
