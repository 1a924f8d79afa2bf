package org.halfplane.train.auto;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Split;
import org.halfplane.net.Loss;
import org.halfplane.net.RowBlocks;
import org.halfplane.train.TrainingRows;

/** Several runs side by side, each with its own start and its own fold of validation rows. */
final class ValidationRuns {
    private final boolean numeric;
    private final List<LbfgsRun> runs = new ArrayList<>();
    private final List<RowBlocks> validation = new ArrayList<>();

    ValidationRuns(
            LbfgsRun.Shared shared,
            TrainingRows rows,
            List<Split> folds,
            int count,
            Supplier<double[]> starts,
            SplittableRandom random) {
        numeric = shared.coordinates().shape.loss() == Loss.SQUARED;
        for (int i = 0; i < count; i++) {
            Split fold = folds.get(i % folds.size());
            runs.add(new LbfgsRun(shared, starts.get(), rows.select(fold.training()), random.split()));
            validation.add(rows.rows().select(fold.heldOut()));
        }
    }

    /** The caller may drop runs from the list once it no longer validates. */
    List<LbfgsRun> all() {
        return runs;
    }

    /** The one whose steps the watcher sees. */
    LbfgsRun shownRun() {
        return runs.get(0);
    }

    void each(Consumer<LbfgsRun> action) {
        WorkerPool.run(runs.size(), (i, worker) -> action.accept(runs.get(i)));
    }

    /** Moves every run, and returns the summed loss of the validation rows. */
    double summedLoss(Consumer<LbfgsRun> move) {
        double[] losses = new double[runs.size()];
        WorkerPool.run(runs.size(), (i, worker) -> {
            move.accept(runs.get(i));
            losses[i] = runs.get(i).loss(validation.get(i));
        });
        return Arrays.stream(losses).sum();
    }

    /** Moves every run, and returns the negative log-likelihood of the validation rows. */
    double validate(Consumer<LbfgsRun> move) {
        return negativeLogLikelihood(summedLoss(move));
    }

    /** For numbers, the variance of the noise is estimated from the same rows. */
    double negativeLogLikelihood(double summedLoss) {
        int rows = validation.stream().mapToInt(RowBlocks::count).sum();
        return numeric ? rows / 2.0 * StrictMath.log(summedLoss + 1e-12) : summedLoss;
    }
}
