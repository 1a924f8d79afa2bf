package org.halfplane.train.compare;

import java.util.List;
import java.util.function.Consumer;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Split;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;

/**
 * Fits the same settings again from other seeds. Each has its own start and its own three quarters of the training rows,
 * so an edge on which they all agree does not depend on a few rows or on the start.
 */
public final class SeedRefits {
    public static final int COUNT = 8;

    /** With fewer rows than this, every one is needed and only the start varies. */
    private static final int FEWEST_TO_SAMPLE = 20;

    private SeedRefits() {}

    public static List<Model> of(Problem problem, Progress progress) {
        int[] rows = problem.split().training();
        if (rows.length == 0) {
            throw new BadInput("The model was not trained on this table. Train it here to overlay other seeds.");
        }
        Model[] models = new Model[COUNT];
        WorkerPool.run(COUNT, (refit, worker) -> {
            long seed = problem.recipe().data().seed() + 1 + refit;
            double left = rows.length < FEWEST_TO_SAMPLE ? 0 : 0.25;
            Consumer<int[]> shuffle = order -> RandomStream.shuffle(order, RandomStream.FOLDS.from(seed));
            Split split = Split.holdOut(rows, problem.strata(), left, shuffle, Progress.NONE);
            Problem fold = problem.fold(problem.recipe().with(DataRecipe.SEED, seed), split);
            models[refit] =
                    Trainer.fit(fold, FitWatcher.cancellableBy(progress)).model();
        });
        return List.of(models);
    }
}
