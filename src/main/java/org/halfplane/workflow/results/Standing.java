package org.halfplane.workflow.results;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.halfplane.evaluate.RowLosses;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.workflow.advice.DefaultRecipe;

/**
 * How a model stands against the linear baseline and a constant guess, on the rows that are scored.
 *
 * @param sentence what the user is told, with what to try if the model loses
 */
public record Standing(Outcome outcome, String sentence) {
    /** The chance of calling a win that is luck. */
    private static final double LEVEL = 0.025;

    /** A smaller difference, as a share of the rival's loss and in log-loss, is no win and no defeat. */
    private static final double SLIGHT = 0.02;

    private static final double SLIGHT_LOG_LOSS = 0.01;

    public enum Outcome {
        /** Clearly better than both. */
        WINS,
        LEVEL,
        LOSES
    }

    public static Standing of(ScoredModel scored) {
        // Null if there are no training rows to fit it to.
        ScoredModel linear = scored.linear().orElse(null);
        Problem problem = scored.problem();
        int[] rows = scored.rows();
        RowLosses own = RowLosses.of(scored.predict(rows), problem.truth());
        RowLosses constant = RowLosses.ofConstant(rows, problem.truth());
        boolean classes = problem.target() instanceof Target.Classes;
        double slight = classes ? SLIGHT_LOG_LOSS : 0;
        String guess = problem.target().constantGuess();
        RowLosses rival = linear == null ? constant : RowLosses.of(linear.predict(rows), problem.truth());
        IntUnaryOperator groups = problem.strata().group();
        boolean linearHelps = rival.isBelow(constant, SLIGHT, slight);
        if (!own.isBelow(constant, SLIGHT, slight) && !linearHelps) {
            return new Standing(
                    Outcome.LOSES,
                    (linear == null ? "The model does no better than " : "Neither this nor the linear model beats ")
                            + guess
                            + (scored.model().isAsTrained() && linear != null ? ". " + adviceForBoth(problem) : "."));
        } else if (linear == null) {
            return new Standing(Outcome.LEVEL, "");
        }
        double lead = classes
                ? scored.scores().headline().value()
                        - linear.scores().headline().value()
                : 0;
        boolean lowerHeadline = lead < 0;
        if (rival.isBelow(own, SLIGHT, slight) || lead < -SLIGHT) {
            return new Standing(
                    Outcome.LOSES,
                    (classes && !lowerHeadline
                                    ? "The linear model has the lower log-loss. "
                                    : "The linear model does better. ")
                            + (!scored.onHeldOut() || rival.isSurelyBelow(constant, groups, LEVEL)
                                    ? advice(scored, linear)
                                    : "But its own lead over " + guess + " could be chance. "
                                            + adviceForBoth(problem)));
        }
        if (!scored.onHeldOut()) {
            return new Standing(Outcome.LEVEL, "");
        } else if (!own.isBelow(constant, SLIGHT, slight) || !own.isSurelyBelow(constant, groups, LEVEL)) {
            return new Standing(Outcome.LEVEL, "These rows show no clear gain over " + guess + ".");
        } else if (scored.model().network().hidden() == 0) {
            return new Standing(Outcome.LEVEL, "");
        }
        if (!own.isBelow(rival, SLIGHT, slight) || lowerHeadline) {
            return new Standing(Outcome.LEVEL, "These rows show no clear gain over the linear model.");
        }
        return own.isSurelyBelow(rival, groups, LEVEL)
                ? new Standing(Outcome.WINS, "The network clearly beats the linear model.")
                : new Standing(
                        Outcome.LEVEL,
                        "The lead over the linear model could be chance: it rests on too few rows or groups.");
    }

    private static String adviceForBoth(Problem problem) {
        return Collections.disjoint(
                        DefaultRecipe.skewed(problem), problem.recipe().data().targets())
                ? "Try other inputs, or more hidden nodes."
                : "A few large values of the target decide the score: check them, or log it.";
    }

    private static String advice(ScoredModel scored, ScoredModel linear) {
        Model model = scored.model();
        List<String> logged = linear.model().recipe().data().logged();
        if (!model.isAsTrained()) {
            return "Train the network to see what it can do.";
        } else if (!Set.copyOf(logged).equals(Set.copyOf(model.recipe().data().logged()))) {
            List<String> inputs = logged.stream()
                    .filter(model.recipe().data().inputs()::contains)
                    .toList();
            return inputs.isEmpty()
                    ? "It logs no input: try that."
                    : "It logs " + Formats.list(inputs, 3) + ": try that.";
        }
        // With as many nodes as there are things to tell apart, a network can do all that a linear model can.
        int enough = model.target().names().size() - (model.target() instanceof Target.Classes ? 1 : 0);
        int nodes = model.network().hidden();
        return nodes > 0 && nodes < enough
                ? "Try " + enough + " or more hidden nodes."
                : "Use it: choose 0 hidden nodes and the automatic method.";
    }
}
