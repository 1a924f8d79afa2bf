package org.halfplane.bench;

import java.util.SplittableRandom;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.train.Fit;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Synthetic;
import org.halfplane.train.Trainer;

/** The whole fit, from table to model, on a million training rows with 10 inputs and 16 nodes. */
public final class MillionBench {
    private static final int RUNS = 3;

    private record Task(Table table, Recipe recipe) {}

    private MillionBench() {}

    public static void main(String[] args) {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        Timing.machine();
        Task small = task(rows / 20);
        Timing.warm(3, () -> Trainer.fit(Problem.of(small.table(), small.recipe()), FitWatcher.NONE));
        Task task = task(rows);
        double seconds = Timing.seconds(RUNS, () -> {
            Fit fit = Trainer.fit(Problem.of(task.table(), task.recipe()), FitWatcher.NONE);
            Timing.print("%.0f passes in %.2f s, after the table was prepared", fit.passes(), fit.seconds());
        });
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        Timing.target(
                seconds <= 3 && heap <= 512, "%,d rows: %.2f s in a heap of %d MB (3 s, 512 MB)", rows, seconds, heap);
    }

    /** Keeps the table alone, since the generator's copy of the points would fill a fifth of the heap. */
    private static Task task(int rows) {
        SplittableRandom random = new SplittableRandom(1);
        Synthetic made = Synthetic.uniform(rows, 10, 2)
                .signal(x -> Timing.wavy(x) + 0.3 * random.nextGaussian() > 0)
                .with(r -> r.with(NetworkRecipe.HIDDEN, 16).with(DataRecipe.HOLDOUT, 0.0));
        return new Task(made.table(), made.recipe());
    }
}
