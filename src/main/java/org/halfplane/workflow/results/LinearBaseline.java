package org.halfplane.workflow.results;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.problem.Problem;
import org.halfplane.train.Trainer;
import org.jspecify.annotations.Nullable;

/**
 * The linear model that stands beside every score, fitted once for a table's split and encoding. Logarithms that suit a
 * network can hurt it, which would pass for a win, so it does without them if that fits the training rows better.
 *
 * @param unlogged null if it keeps the problem's own encoding, which a value of the weak map must not hold
 */
record LinearBaseline(Model model, @Nullable Problem unlogged) {
    private static final Map<EncodedTable, LinearBaseline> FITTED = new WeakHashMap<>();

    /** The problem has training rows. It may take a while, so call it in the background. */
    static synchronized LinearBaseline of(Problem problem) {
        return FITTED.computeIfAbsent(problem.encoded(), encoded -> fit(problem));
    }

    private static LinearBaseline fit(Problem problem) {
        Model own = Trainer.linear(problem);
        if (problem.recipe().data().logged().isEmpty()) {
            return new LinearBaseline(own, null);
        }
        Problem plain = problem.fold(problem.recipe().with(DataRecipe.LOGGED, List.of()), problem.split());
        Model other = Trainer.linear(plain);
        // A fair test, since both have the same number of weights.
        return trainingLoss(plain, other) < trainingLoss(problem, own)
                ? new LinearBaseline(other, plain)
                : new LinearBaseline(own, null);
    }

    private static double trainingLoss(Problem problem, Model model) {
        return new ScoredModel(problem, model, false).scores().loss();
    }
}
