package org.halfplane.evaluate;

import java.util.List;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;

/** How well a model predicts some rows, each weighted as it is in training. */
public sealed interface Scores permits ClassScores, NumberScores {
    /** {@code encoded} must use this model's encoding, and {@code truth} must have an answer for all the rows. */
    static Scores of(Model model, EncodedTable encoded, GroundTruth truth, int[] rows) {
        return of(new Predictions(model, encoded, rows), truth);
    }

    static Scores of(Predictions predictions, GroundTruth truth) {
        boolean classes = truth.target() instanceof Target.Classes;
        return classes ? new ClassScores(predictions, truth) : new NumberScores(predictions, truth);
    }

    /** The log-loss, or the RMSE. With several targets, each is first divided by its standard deviation. */
    double loss();

    /** Every score, the most telling first, computed on each call. On the same rows, all models give one order. */
    List<Score> all();

    default Score headline() {
        return all().get(0);
    }

    /** What keeps the scores from meaning what they seem to; empty if nothing does. */
    default String caveat() {
        return "";
    }
}
