package org.halfplane.workflow.results;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.halfplane.evaluate.ClassSeparation;
import org.halfplane.evaluate.ConfusionMatrix;
import org.halfplane.evaluate.CutYields;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.RocCurve;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;
import org.halfplane.problem.Problem;
import org.jspecify.annotations.Nullable;

/** All the slow work behind the diagnostics of a model. None of it depends on the cut. */
public sealed interface Evaluation {
    int MOST_POINTS = 5_000;

    ScoredModel scored();

    /** With more than two classes, {@code signalClass} is the one that is set against the rest. */
    static Evaluation of(ScoredModel scored, int signalClass) {
        if (scored.rows().length == 0) {
            return new Unknown(scored);
        }
        int classes = scored.model().target().names().size();
        int signal = classes > 2 && signalClass < classes ? signalClass : 0;
        return scored.model().classifies() ? classes(scored, signal) : numbers(scored);
    }

    /** The table does not say what the answers are. */
    record Unknown(ScoredModel scored) implements Evaluation {}

    /** @param confusion by the likeliest class; with two classes the cut's {@code Selection} has the one to show */
    record Classes(
            ScoredModel scored,
            ClassSeparation separation,
            @Nullable RocCurve linear,
            ConfusionMatrix confusion) implements Evaluation {
        public CutYields yields() {
            return separation.yields(scored.onHeldOut());
        }

        public boolean hasCut() {
            return confusion.classes() == 2;
        }
    }

    /** The scores are of every row, and the points of a sample. */
    record Numbers(
            ScoredModel scored,
            NumberScores scores,
            @Nullable NumberScores linearScores,
            Predictions points,
            @Nullable Predictions linearPoints)
            implements Evaluation {}

    private static Classes classes(ScoredModel scored, int signalClass) {
        Problem problem = scored.problem();
        GroundTruth truth = problem.truth();
        Predictions training = scored.predict(problem.split().training());
        Predictions heldOut = scored.predict(problem.split().heldOut());
        IntUnaryOperator group = problem.strata().group();
        ClassSeparation separation = ClassSeparation.of(training, heldOut, truth, signalClass, group);
        ScoredModel linear = scored.linear().orElse(null);
        RocCurve linearCurve = linear == null ? null : new RocCurve(linear.predict(scored.rows()), truth, signalClass);
        ConfusionMatrix confusion = ConfusionMatrix.of(scored.onHeldOut() ? heldOut : training, truth);
        return new Classes(scored, separation, linearCurve, confusion);
    }

    private static Numbers numbers(ScoredModel scored) {
        GroundTruth truth = scored.problem().truth();
        int[] rows = scored.rows();
        SplittableRandom random = RandomStream.SHUFFLE.from(0);
        int[] positions = RowSampler.positions(rows.length, MOST_POINTS, random);
        int[] sample = Arrays.stream(positions).map(at -> rows[at]).toArray();
        RandomStream.shuffle(sample, random);
        ScoredModel linear = scored.linear().orElse(null);
        NumberScores scores = new NumberScores(scored.predict(rows), truth);
        NumberScores linearScores = linear == null ? null : new NumberScores(linear.predict(rows), truth);
        Predictions linearPoints = linear == null ? null : linear.predict(sample);
        return new Numbers(scored, scores, linearScores, scored.predict(sample), linearPoints);
    }
}
