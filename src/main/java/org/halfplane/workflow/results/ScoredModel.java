package org.halfplane.workflow.results;

import java.util.Optional;
import org.halfplane.concurrent.Progress;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.problem.FittedModel;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.LinearBaseline;

/** A model on the held-out or the training rows of its problem. */
public record ScoredModel(Problem problem, Model model, boolean onHeldOut) {
    public static final String FOREIGN_CAVEAT =
            "This table is not exactly the one that the model was trained on. If it has any of the training rows, these scores flatter.";

    /** Scores the preferred rows, or the other kind if there are none. */
    public static ScoredModel of(Problem problem, Model model, boolean preferHeldOut) {
        boolean held = problem.split().heldOut().length > 0;
        boolean onHeldOut = preferHeldOut ? held : problem.split().training().length == 0;
        return new ScoredModel(problem, model, onHeldOut);
    }

    /** Empty if the table does not have the target. */
    public int[] rows() {
        return onHeldOut ? problem.split().heldOut() : problem.split().training();
    }

    /** "250 held-out rows". */
    public String describe() {
        return isForeign()
                ? Formats.count(rows().length, "row") + " of this table"
                : Formats.count(rows().length, onHeldOut ? "held-out row" : "training row");
    }

    /** Whether the model was trained on another table, so that nothing is known of which rows it has seen. */
    public boolean isForeign() {
        return problem.split().training().length == 0;
    }

    public Predictions predict(int[] rows) {
        return new Predictions(model, problem.encoded(), rows);
    }

    public Scores scores() {
        return Scores.of(model, problem.encoded(), problem.truth(), rows());
    }

    /** The linear model on the same rows and at the same cut; empty if there are no training rows to fit it to. */
    public Optional<ScoredModel> linear() {
        return linear(Progress.NONE);
    }

    public Optional<ScoredModel> linear(Progress progress) {
        if (isForeign()) {
            return Optional.empty();
        }
        FittedModel linear = LinearBaseline.of(problem, progress);
        return Optional.of(new ScoredModel(linear.problem(), linear.model().withCut(model.cut()), onHeldOut));
    }
}
