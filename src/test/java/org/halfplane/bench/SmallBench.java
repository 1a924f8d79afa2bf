package org.halfplane.bench;

import java.util.SplittableRandom;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Synthetic;
import org.halfplane.train.Trainer;

/** The whole fit, from table to model, on 1,000 training rows with 8 inputs and 8 nodes. */
public final class SmallBench {
    private SmallBench() {}

    public static void main(String[] args) {
        Timing.machine();
        SplittableRandom random = new SplittableRandom(1);
        Synthetic points = Synthetic.uniform(1_000, 8, 2)
                .with(r -> r.with(NetworkRecipe.HIDDEN, 8).with(DataRecipe.HOLDOUT, 0.0));
        time("two classes", points.signal(x -> Timing.wavy(x) + 0.3 * random.nextGaussian() > 0), random);
        time("a number", points.target(x -> Timing.wavy(x) + 0.1 * random.nextGaussian()), random);
    }

    private static void time(String task, Synthetic made, SplittableRandom random) {
        Table table = made.table();
        Runnable fit = () -> {
            Recipe recipe = made.recipe().with(DataRecipe.SEED, (long) random.nextInt(1_000_000));
            Trainer.fit(Problem.of(table, recipe), FitWatcher.NONE);
        };
        Timing.warm(4, fit);
        double seconds = Timing.seconds(41, fit);
        Timing.target(seconds <= 0.05, "%s: %.1f ms (at most 50)", task, 1e3 * seconds);
    }
}
