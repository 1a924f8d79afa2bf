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
import org.halfplane.train.auto.RidgeSearch;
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
            return finish(problem, problem.model(NodeOrder.oriented(outcome.network())), outcome, began);
        }
        MethodResult outcome = problem.recipe().network().hidden() == 0
                ? linear(problem, watcher)
                : new AutomaticFit(problem, watcher).fit();
        Network network = NodeOrder.orientedAndSorted(outcome.network());
        watcher.step(() -> network);
        return finish(problem, problem.model(network), outcome, began);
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
            return finish(
                    problem,
                    problem.model(from).withEditedNetwork(NodeOrder.oriented(outcome.network())),
                    outcome,
                    began);
        }
        MethodResult outcome =
                from.hidden() == 0 ? linear(alike, watcher) : new AutomaticFit(alike, watcher).resume(from);
        Network network = NodeOrder.oriented(outcome.network());
        watcher.step(() -> network);
        return finish(problem, problem.model(from).withEditedNetwork(network), outcome, began);
    }

    /** The seed's untrained network. */
    public static Network start(Problem problem) {
        Recipe recipe = problem.recipe();
        SplittableRandom random = RandomStream.START.from(recipe.startSeed());
        int[] rows = TrainingRows.withPositiveWeight(problem);
        if (recipe.network().method() == TrainingMethod.AUTO) {
            return recipe.network().holdsSteepness()
                    ? StartingWeights.unit(problem, rows, random)
                    : StartingWeights.spread(problem, rows, random);
        }
        Network unit = StartingWeights.unit(problem, rows, random);
        return FannedStart.suits(problem) ? FannedStart.of(problem, unit, rows, random) : unit;
    }

    private static MethodResult linear(Problem problem, FitWatcher watcher) {
        watcher.step(() -> start(problem));
        return linear(problem, RidgeSearch.of(problem, watcher).decay(), watcher);
    }

    /** Ridge or logistic regression with this penalty, on a problem with no hidden nodes. */
    static MethodResult linear(Problem problem, double decay, FitWatcher watcher) {
        if (Double.isInfinite(decay)) {
            return new MethodResult(StartingWeights.constant(problem), 1, decay, null);
        }
        return problem.target() instanceof Target.Numbers
                ? new MethodResult(LeastSquares.fit(problem, decay, watcher), 1, decay, null)
                : new AutomaticFit(problem, watcher).logistic(decay);
    }

    private static Fit finish(Problem problem, Model model, MethodResult outcome, long began) {
        return new Fit(
                LogFactors.fit(problem, model),
                (System.nanoTime() - began) / 1e9,
                outcome.passes(),
                outcome.decay(),
                outcome.trouble());
    }
}
