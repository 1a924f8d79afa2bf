package org.halfplane.train.compare;

import java.util.List;
import org.halfplane.model.Model;
import org.halfplane.problem.Problem;
import org.hipparchus.stat.StatUtils;

/** One recipe's results on every fold. */
public final class FoldResults {
    /** As a target's index: all the targets together, or the only one. */
    public static final int OVERALL = 0;

    /** A model and the fold that it was fitted to. */
    public record Example(Problem problem, Model model) {}

    /** One fold's result. The losses are the overall one and then, if there are several targets, each one's RMSE. */
    static final class Result {
        final Example example;
        final double auc;
        final double[] losses;

        Result(Example example, double auc, double... losses) {
            this.example = example;
            this.auc = auc;
            this.losses = losses;
        }
    }

    private final Example example;
    private final double auc;

    /** [target][fold]. */
    private final double[][] losses;

    FoldResults(List<Result> results) {
        example = results.get(0).example;
        auc = results.stream()
                .mapToDouble(result -> result.auc)
                .filter(area -> !Double.isNaN(area))
                .average()
                .orElse(Double.NaN);
        losses = new double[results.get(0).losses.length][results.size()];
        for (int fold = 0; fold < results.size(); fold++) {
            for (int target = 0; target < losses.length; target++) {
                double loss = results.get(fold).losses[target];
                losses[target][fold] = Double.isNaN(loss) ? Double.POSITIVE_INFINITY : loss;
            }
        }
    }

    /** The first fold's, to draw. */
    public Example example() {
        return example;
    }

    /** The mean over the folds; NaN for numeric targets. */
    public double auc() {
        return auc;
    }

    /** The mean over the folds. Separate targets count from 1. */
    public double loss(int target) {
        return StatUtils.sum(losses[target]) / losses[target].length;
    }

    /** The standard deviation over the folds. */
    public double spread(int target) {
        return Math.sqrt(StatUtils.variance(losses[target]));
    }

    /** One for each fold. Read-only. */
    public double[] losses(int target) {
        return losses[target];
    }
}
