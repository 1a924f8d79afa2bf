package org.halfplane.evaluate;

import java.util.List;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;

/** How well a model answers some rows, each weighed as training weighs it. */
public sealed interface Scores permits ClassScores, NumberScores {
    /** {@code encoded} is a table seen through this model's encoding, and the truth knows every one of the rows. */
    static Scores of(Model model, EncodedTable encoded, GroundTruth truth, int[] rows) {
        return of(new Predictions(model, encoded, rows), truth);
    }

    static Scores of(Predictions predictions, GroundTruth truth) {
        return truth.target() instanceof Target.Classes
                ? new ClassScores(predictions, truth)
                : new NumberScores(predictions, truth);
    }

    /** Log-loss, or RMSE. Several targets are first each divided by their standard deviation. */
    double loss();

    /**
     * Every score, the headline first. Two models scored on the same rows give the same keys in the same order. Each
     * call computes them afresh.
     */
    List<Score> all();
}
