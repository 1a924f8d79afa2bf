package org.halfplane.train;

import java.util.SplittableRandom;
import org.halfplane.data.Seeds;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.model.Target;
import org.halfplane.net.Network;

/** Fits networks. The same problem gives the same model on any number of threads, and any number may run at once. */
public final class Trainer {
    private Trainer() {}

    /** Trains from the seed's start, by the recipe's method. */
    public static Fit fit(Problem problem, Watcher watcher) {
        long began = System.nanoTime();
        if (problem.recipe().method() == Recipe.Method.BACKPROP) {
            Outcome outcome = new Backprop(problem, start(problem), watcher).run();
            return finish(problem.model(Arrangement.oriented(outcome.network())), outcome, began);
        }
        Outcome outcome =
                problem.recipe().hidden() == 0 ? linear(problem, watcher) : new Automatic(problem, watcher).fit();
        Network network = Arrangement.settled(outcome.network());
        watcher.step(() -> network);
        return finish(problem.model(network), outcome, began);
    }

    /**
     * Trains onward from a network on the problem's inputs, by the recipe's method. Nodes keep their order, pinned ones
     * their lines, and muted ones everything.
     */
    public static Fit resume(Problem problem, Network from, Watcher watcher) {
        long began = System.nanoTime();
        Problem alike = problem.withNetworkOf(problem.recipe().with(r -> {
            r.hidden = from.hidden();
            r.activation = from.activation();
            r.beta = from.beta();
        }));
        if (problem.recipe().method() == Recipe.Method.BACKPROP) {
            Outcome outcome = new Backprop(alike, from, watcher).run();
            return finish(problem.model(from).edit(Arrangement.oriented(outcome.network())), outcome, began);
        }
        Outcome outcome = from.hidden() == 0 ? linear(alike, watcher) : new Automatic(alike, watcher).resume(from);
        Network network = Arrangement.oriented(outcome.network());
        watcher.step(() -> network);
        return finish(problem.model(from).edit(network), outcome, began);
    }

    /** The baseline: least squares, or logistic regression. */
    public static Model linear(Problem problem) {
        Problem flat = flat(problem);
        return flat.model(linear(flat, Watcher.NONE).network());
    }

    /** The seed's untrained network. */
    public static Network start(Problem problem) {
        Recipe recipe = problem.recipe();
        SplittableRandom random = Seeds.START.from(recipe.seed());
        int[] rows = Sample.weighty(problem);
        if (recipe.method() == Recipe.Method.AUTO) {
            return recipe.holdsSteepness() ? Start.unit(problem, rows, random) : Start.spread(problem, rows, random);
        }
        Network unit = Start.unit(problem, rows, random);
        return Enclosure.suits(problem) ? Enclosure.of(problem, unit, rows, random) : unit;
    }

    private static Problem flat(Problem problem) {
        return problem.withNetworkOf(problem.recipe().with(r -> {
            r.hidden = 0;
            r.method = Recipe.Method.AUTO;
        }));
    }

    private static Outcome linear(Problem problem, Watcher watcher) {
        Problem flat = flat(problem);
        if (flat.target() instanceof Target.Numbers numbers) {
            watcher.step(() -> start(flat));
            return new Outcome(LeastSquares.fit(flat, numbers, watcher), 1, 0, null);
        }
        return new Automatic(flat, watcher).logistic();
    }

    private static Fit finish(Model model, Outcome outcome, long began) {
        return new Fit(model, (System.nanoTime() - began) / 1e9, outcome.passes(), outcome.decay(), outcome.trouble());
    }
}
