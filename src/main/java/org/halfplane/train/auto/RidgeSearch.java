package org.halfplane.train.auto;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.TrainingRows;

/**
 * The linear model's penalty, as cross-validation inside the training rows chooses it.
 *
 * @param decay λ; 0 if a penalty gains nothing, and infinity if the inputs do no better than a constant
 * @param validationLoss the negative log-likelihood of the validation rows, which compares encodings of the same rows
 */
public record RidgeSearch(double decay, double validationLoss) {
    /** Stands for no penalty in a descent. It only keeps the weights of separable classes finite. */
    static final double SLIGHTEST = 1e-3;

    private static final double HALF_DECADE = Math.sqrt(0.1);
    private static final int FOLDS = 5;
    private static final int ROWS_TO_VALIDATE = 2_000;
    private static final int PASSES = 40;

    /** A gain in log-likelihood that is too small to matter. */
    private static final double NEGLIGIBLE = 0.5;

    /** The problem has no hidden nodes. */
    public static RidgeSearch of(Problem problem, FitWatcher watcher) {
        return new AutomaticFit(problem, watcher).searchRidge();
    }

    static RidgeSearch of(LbfgsRun.Shared shared, TrainingRows rows, double[] constant, SplittableRandom random) {
        int count = Math.max(1, Math.min(FOLDS, FOLDS * ROWS_TO_VALIDATE / rows.size()));
        ValidationRuns runs =
                new ValidationRuns(shared, rows, rows.folds(FOLDS, random), count, () -> constant, random);
        int features = shared.coordinates().shape.inputs();
        double constantLoss = runs.validate(run -> run.descend(1e3 * rows.size() * features, PASSES));
        RidgeSearch best = new RidgeSearch(Double.POSITIVE_INFINITY, constantLoss - NEGLIGIBLE);
        double bestLength = 0;
        double decay = Math.min(100.0 * features, 10.0 * Math.max(rows.size(), features));
        // A heavy penalty can hide a signal, so the search goes on at least until the penalty is light.
        for (int stale = 0; decay > SLIGHTEST && (stale < 2 || decay > 0.3); decay *= HALF_DECADE) {
            double tried = decay;
            double loss = runs.validate(run -> run.descend(tried, PASSES));
            stale = loss < best.validationLoss - NEGLIGIBLE ? 0 : stale + 1;
            if (loss < best.validationLoss) {
                best = new RidgeSearch(decay, loss);
                bestLength = weightLength(runs.shownRun(), shared);
            }
        }
        // Ordinary regression is preferred if it is as good and much the same, since other programs give its numbers.
        double unpenalised = runs.validate(run -> run.descend(SLIGHTEST, PASSES));
        boolean same = weightLength(runs.shownRun(), shared) < 1.25 * bestLength;
        double allowance = same ? NEGLIGIBLE : -2 * NEGLIGIBLE;
        return unpenalised < best.validationLoss + allowance ? new RidgeSearch(0, unpenalised) : best;
    }

    private static double weightLength(LbfgsRun run, LbfgsRun.Shared shared) {
        double[] weights = run.weights();
        return Math.sqrt(IntStream.range(0, weights.length)
                .mapToDouble(p -> shared.coordinates().decay[p] * weights[p] * weights[p])
                .sum());
    }
}
