package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Split;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.train.Fit;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;

/** Trains a plan's recipes on its folds, on all cores. The result does not depend on their number. */
public final class CrossValidation {
    private final ComparisonPlan plan;
    private final Progress progress;
    private final Consumer<Comparison> partial;

    private final Map<Recipe, TreeMap<Integer, FoldResults.Result>> unfinished = new HashMap<>();
    private final Map<Recipe, FoldResults> finished = new HashMap<>();
    private int fitted;

    private CrossValidation(ComparisonPlan plan, Progress progress, Consumer<Comparison> partial) {
        this.plan = plan;
        this.progress = progress;
        this.partial = partial;
    }

    /** {@code partial} is called at the start and after each finished cell, from any thread but never from two at once. */
    public static Comparison run(ComparisonPlan plan, Progress progress, Consumer<Comparison> partial) {
        CrossValidation validation = new CrossValidation(plan, progress, partial);
        List<Recipe> recipes = plan.recipes();
        int folds = plan.folds().size();
        partial.accept(new Comparison(plan, Map.of()));
        // Recipe by recipe, so that cells finish one after another and not all at the end.
        WorkerPool.run(recipes.size() * folds, (task, worker) -> {
            Recipe recipe = recipes.get(task / folds);
            FoldResults.Result result =
                    validation.fit(recipe, plan.folds().splits().get(task % folds));
            validation.keep(recipe, task % folds, result, recipes.size() * folds);
        });
        return new Comparison(plan, validation.finished);
    }

    private FoldResults.Result fit(Recipe recipe, Split split) {
        progress.check();
        Problem fold = foldProblem(recipe, split);
        Fit fit = Trainer.fit(fold, FitWatcher.cancellableBy(progress));
        return plan.score(fold, fit.model());
    }

    private Problem foldProblem(Recipe recipe, Split split) {
        try {
            return plan.problem().fold(recipe, split);
        } catch (BadInput refused) {
            throw new BadInput(
                    "Without one fold's rows, too little is left to compare on. " + refused.getMessage(), refused);
        }
    }

    private synchronized void keep(Recipe recipe, int fold, FoldResults.Result result, int fits) {
        progress.at((double) ++fitted / fits);
        TreeMap<Integer, FoldResults.Result> results = unfinished.computeIfAbsent(recipe, first -> new TreeMap<>());
        results.put(fold, result);
        if (results.size() == plan.folds().size()) {
            unfinished.remove(recipe);
            finished.put(recipe, new FoldResults(new ArrayList<>(results.values())));
            partial.accept(new Comparison(plan, finished));
        }
    }
}
