package org.halfplane.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.problem.FittedModel;
import org.halfplane.problem.Problem;
import org.halfplane.problem.SkewedColumns;
import org.halfplane.train.auto.RidgeSearch;

/**
 * The linear model that stands beside every score. It has the problem's rows, inputs and targets. Validation chooses
 * its penalty, and whether it logs the user's choice of inputs, none of them, or the skewed ones.
 */
public final class LinearBaseline {
    private static final int ROWS_FOR_SKEW = 20_000;

    /** The gain in validation log-likelihood for which the baseline leaves the user's own logarithms. */
    private static final double WORTH_CHANGING = 1;

    private LinearBaseline() {}

    /** The problem has training rows. The first call fits it, which may take a while. */
    public static FittedModel of(Problem problem, Progress progress) {
        return problem.baseline().get(() -> fit(problem, progress));
    }

    private static FittedModel fit(Problem problem, Progress progress) {
        FitWatcher watcher = FitWatcher.cancellableBy(progress);
        List<Recipe> candidates = candidates(problem);
        Problem best = problem.withNetworkOf(candidates.get(0));
        RidgeSearch bestSearch = RidgeSearch.of(best, watcher);
        for (Recipe recipe : candidates.subList(1, candidates.size())) {
            Problem other = problem.fold(recipe, problem.split());
            RidgeSearch search = RidgeSearch.of(other, watcher);
            if (search.validationLoss() < bestSearch.validationLoss() - WORTH_CHANGING) {
                best = other;
                bestSearch = search;
            }
        }
        Network network = Trainer.linear(best, bestSearch.decay(), watcher).network();
        return new FittedModel(best, LogFactors.fit(best, best.model(network)));
    }

    /** The user's own logarithms first. The targets keep theirs, which decide the units that models are judged in. */
    public static List<Recipe> candidates(Problem problem) {
        DataRecipe data = problem.recipe().data();
        int[] training = problem.split().training();
        int[] positions = RowSampler.positions(training.length, ROWS_FOR_SKEW, RandomStream.SHUFFLE.from(0));
        int[] rows = Arrays.stream(positions).map(at -> training[at]).toArray();
        List<String> targets =
                data.logged().stream().filter(data.targets()::contains).toList();
        Recipe own = new Recipe(data, Recipe.DEFAULT.network()).with(NetworkRecipe.HIDDEN, 0);
        Set<Set<String>> seen = new HashSet<>();
        List<String> skewed = new ArrayList<>(SkewedColumns.inputs(problem, rows));
        skewed.addAll(targets);
        return Stream.of(data.logged(), targets, skewed)
                .filter(logged -> seen.add(Set.copyOf(logged)))
                .map(logged -> own.with(DataRecipe.LOGGED, logged))
                .toList();
    }
}
