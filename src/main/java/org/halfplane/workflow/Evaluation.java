package org.halfplane.workflow;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.data.Seeds;
import org.halfplane.data.Spread;
import org.halfplane.evaluate.Confusion;
import org.halfplane.evaluate.Curve;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.Separation;
import org.halfplane.evaluate.Yields;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.model.Truth;
import org.halfplane.train.Problem;
import org.jspecify.annotations.Nullable;

/** All the slow work behind the diagnostics of a model. None of it depends on the cut. */
public sealed interface Evaluation {
    int MOST_POINTS = 5_000;

    Scored scored();

    /** Of more than two classes, {@code signalClass} is the one that is set against the rest. */
    static Evaluation of(Scored scored, int signalClass) {
        if (scored.rows().length == 0) {
            return new Unknown(scored);
        }
        int classes = scored.model().target().names().size();
        return scored.model().target() instanceof Target.Classes
                ? classes(scored, classes > 2 && signalClass < classes ? signalClass : 0)
                : numbers(scored);
    }

    /** The table does not say what the answers are. */
    record Unknown(Scored scored) implements Evaluation {}

    /** @param confusion by the likeliest class; with two classes the cut's {@code Selection} has the one to show */
    record Classes(
            Scored scored, Separation separation, @Nullable Curve linear, Confusion confusion) implements Evaluation {
        public Yields yields() {
            return separation.yields(scored.onHeldOut());
        }

        public boolean hasCut() {
            return confusion.classes() == 2;
        }
    }

    /** The scores are of every row, and the points of a sample. */
    record Numbers(
            Scored scored,
            NumberScores scores,
            @Nullable NumberScores linearScores,
            Predictions points,
            @Nullable Predictions linearPoints)
            implements Evaluation {}

    private static Classes classes(Scored scored, int signalClass) {
        Problem problem = scored.problem();
        Truth truth = problem.truth();
        Predictions training = scored.predict(problem.split().training());
        Predictions heldOut = scored.predict(problem.split().heldOut());
        return new Classes(
                scored,
                Separation.of(
                        training, heldOut, truth, signalClass, problem.strata().group()),
                scored.linear()
                        .map(linear -> new Curve(linear.predict(scored.rows()), truth, signalClass))
                        .orElse(null),
                Confusion.of(scored.onHeldOut() ? heldOut : training, truth));
    }

    private static Numbers numbers(Scored scored) {
        Truth truth = scored.problem().truth();
        int[] rows = scored.rows();
        SplittableRandom random = Seeds.SHUFFLE.from(0);
        int[] sample = Arrays.stream(Spread.positions(rows.length, MOST_POINTS, random))
                .map(at -> rows[at])
                .toArray();
        Seeds.shuffle(sample, random);
        Scored linear = scored.linear().orElse(null);
        return new Numbers(
                scored,
                new NumberScores(scored.predict(scored.rows()), truth),
                linear == null ? null : new NumberScores(linear.predict(scored.rows()), truth),
                scored.predict(sample),
                linear == null ? null : linear.predict(sample));
    }
}
