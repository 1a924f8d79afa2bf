package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.halfplane.data.BadInput;
import org.halfplane.data.Progress;
import org.halfplane.data.Split;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.Errors;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.math.Crew;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Recipe;
import org.halfplane.train.Problem;
import org.halfplane.train.Trainer;
import org.halfplane.train.Watcher;

/** Trains a plan's recipes on its folds, on all cores. The result does not depend on their number. */
public final class CrossValidation {
    private final Plan plan;
    private final Progress progress;
    private final Consumer<Comparison> partial;

    private final Map<Recipe, TreeMap<Integer, Trial.Result>> unfinished = new HashMap<>();
    private final Map<Recipe, Trial> trials = new HashMap<>();
    private int fitted;

    private CrossValidation(Plan plan, Progress progress, Consumer<Comparison> partial) {
        this.plan = plan;
        this.progress = progress;
        this.partial = partial;
    }

    /** {@code partial} hears of the empty grid and of each finished cell, from any thread but never from two at once. */
    public static Comparison run(Plan plan, Progress progress, Consumer<Comparison> partial) {
        CrossValidation validation = new CrossValidation(plan, progress, partial);
        List<Recipe> recipes = plan.recipes();
        int folds = plan.folds().size();
        partial.accept(new Comparison(plan, Map.of()));
        // Recipe by recipe, so that cells finish one after another and not all at the end.
        Crew.run(recipes.size() * folds, (task, worker) -> {
            Recipe recipe = recipes.get(task / folds);
            Trial.Result result = validation.fit(recipe, plan.folds().splits().get(task % folds));
            validation.keep(recipe, task % folds, result, recipes.size() * folds);
        });
        return new Comparison(plan, validation.trials);
    }

    private Trial.Result fit(Recipe recipe, Split split) {
        progress.check();
        Problem fold = pose(recipe, split);
        Model model = Trainer.fit(fold, obeying(progress)).model();
        Predictions predictions = new Predictions(model, fold.encoded(), split.heldOut());
        if (plan.classifies()) {
            ClassScores scores = new ClassScores(predictions, fold.truth());
            return new Trial.Result(new Trial.Example(fold, model), scores.auc(), scores.loss());
        }
        List<Errors> errors = new NumberScores(predictions, fold.truth()).errors();
        return new Trial.Result(
                new Trial.Example(fold, model),
                Double.NaN,
                plan.losses(errors.stream().mapToDouble(Errors::rmse).toArray()));
    }

    static Watcher obeying(Progress progress) {
        return new Watcher() {
            @Override
            public void check() {
                progress.check();
            }
        };
    }

    private Problem pose(Recipe recipe, Split split) {
        try {
            return plan.problem().fold(recipe, split);
        } catch (BadInput refused) {
            throw new BadInput(
                    "Without one fold's rows, too little is left to compare on. " + refused.getMessage(), refused);
        }
    }

    private synchronized void keep(Recipe recipe, int fold, Trial.Result result, int fits) {
        progress.at((double) ++fitted / fits);
        TreeMap<Integer, Trial.Result> results = unfinished.computeIfAbsent(recipe, first -> new TreeMap<>());
        results.put(fold, result);
        if (results.size() == plan.folds().size()) {
            unfinished.remove(recipe);
            trials.put(recipe, new Trial(new ArrayList<>(results.values())));
            partial.accept(new Comparison(plan, trials));
        }
    }
}
