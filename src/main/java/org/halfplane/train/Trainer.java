package org.halfplane.train;

import java.util.SplittableRandom;
import org.halfplane.data.RandomStream;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.train.auto.AutomaticFit;
import org.halfplane.train.backprop.Backpropagation;
import org.halfplane.train.backprop.FannedStart;

/** Fits networks. The same problem gives the same model on any number of threads, and any number may run at once. */
public final class Trainer {
    private Trainer() {}

    /** Trains from the seed's start, by the recipe's method. */
    public static Fit fit(Problem problem, FitWatcher watcher) {
        long began = System.nanoTime();
        if (problem.recipe().network().method() == TrainingMethod.BACKPROP) {
            MethodResult outcome = new Backpropagation(problem, start(problem), watcher).run();
            return finish(problem.model(NodeOrder.oriented(outcome.network())), outcome, began);
        }
        MethodResult outcome = problem.recipe().network().hidden() == 0
                ? linear(problem, watcher)
                : new AutomaticFit(problem, watcher).fit();
        Network network = NodeOrder.orientedAndSorted(outcome.network());
        watcher.step(() -> network);
        return finish(problem.model(network), outcome, began);
    }

    /**
     * Trains onward from a network on the problem's inputs, by the recipe's method. Nodes keep their order, pinned ones
     * their lines, and muted ones everything.
     */
    public static Fit resume(Problem problem, Network from, FitWatcher watcher) {
        long began = System.nanoTime();
        Problem alike = problem.withNetworkOf(problem.recipe()
                .with(NetworkRecipe.HIDDEN, from.hidden())
                .with(NetworkRecipe.ACTIVATION, from.activation())
                .with(NetworkRecipe.BETA, from.beta()));
        if (problem.recipe().network().method() == TrainingMethod.BACKPROP) {
            MethodResult outcome = new Backpropagation(alike, from, watcher).run();
            return finish(problem.model(from).withEditedNetwork(NodeOrder.oriented(outcome.network())), outcome, began);
        }
        MethodResult outcome =
                from.hidden() == 0 ? linear(alike, watcher) : new AutomaticFit(alike, watcher).resume(from);
        Network network = NodeOrder.oriented(outcome.network());
        watcher.step(() -> network);
        return finish(problem.model(from).withEditedNetwork(network), outcome, began);
    }

    /** The baseline: least squares, or logistic regression. */
    public static Model linear(Problem problem) {
        Problem flat = flat(problem);
        return flat.model(linear(flat, FitWatcher.NONE).network());
    }

    /** The seed's untrained network. */
    public static Network start(Problem problem) {
        Recipe recipe = problem.recipe();
        SplittableRandom random = RandomStream.START.from(recipe.data().seed());
        int[] rows = TrainingRows.withPositiveWeight(problem);
        if (recipe.network().method() == TrainingMethod.AUTO) {
            return recipe.network().holdsSteepness()
                    ? StartingWeights.unit(problem, rows, random)
                    : StartingWeights.spread(problem, rows, random);
        }
        Network unit = StartingWeights.unit(problem, rows, random);
        return FannedStart.suits(problem) ? FannedStart.of(problem, unit, rows, random) : unit;
    }

    private static Problem flat(Problem problem) {
        return problem.withNetworkOf(
                problem.recipe().with(NetworkRecipe.HIDDEN, 0).with(NetworkRecipe.METHOD, TrainingMethod.AUTO));
    }

    private static MethodResult linear(Problem problem, FitWatcher watcher) {
        Problem flat = flat(problem);
        if (flat.target() instanceof Target.Numbers numbers) {
            watcher.step(() -> start(flat));
            return new MethodResult(LeastSquares.fit(flat, numbers, watcher), 1, 0, null);
        }
        return new AutomaticFit(flat, watcher).logistic();
    }

    private static Fit finish(Model model, MethodResult outcome, long began) {
        return new Fit(model, (System.nanoTime() - began) / 1e9, outcome.passes(), outcome.decay(), outcome.trouble());
    }
}
