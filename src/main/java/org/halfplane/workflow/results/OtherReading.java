package org.halfplane.workflow.results;

import java.util.Optional;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.Model;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.advice.Doubt;

/** Fits the other reading of a {@link Doubt}, to say what it would score. */
public final class OtherReading {
    /** Rows times weights. A larger fit is not repeated only to be quoted. */
    private static final double MOST_WORK = 2e7;

    private OtherReading() {}

    /** "would score 92.2% correct", or nothing if that would take long or cannot be trained. */
    public static Optional<String> score(Problem problem, Doubt doubt, Progress progress) {
        if (!doubt.isScored()
                || (double) problem.split().size() * problem.shape().size() > MOST_WORK) {
            return Optional.empty();
        }
        try {
            Problem other = Problem.of(problem.table(), doubt.change().apply(problem.recipe()), progress);
            if ((double) other.split().size() * other.shape().size() > MOST_WORK) {
                return Optional.empty();
            }
            Model model = Trainer.fit(other, FitWatcher.cancellableBy(progress)).model();
            return Optional.of("would score "
                    + ScoredModel.of(other, model, true).scores().headline().phrase());
        } catch (BadInput untrainable) {
            return Optional.empty();
        }
    }
}
