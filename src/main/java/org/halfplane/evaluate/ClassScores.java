package org.halfplane.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The scores of a classifier. */
public final class ClassScores implements Scores {
    public static final String CORRECT = "accuracy";
    public static final String MAJORITY = "majority_guess";
    public static final String LOG_LOSS = "log_loss";

    /** Probabilities are kept this far from 0 and 1, so that one confident miss is not infinitely bad. */
    private static final double PROBABILITY_CLIP = Math.ulp(1.0);

    /** Past this share for the commonest class, an accuracy says little. */
    private static final double IMBALANCED_SHARE = 0.8;

    private final Predictions predictions;
    private final GroundTruth truth;
    private final double[] weights;

    public ClassScores(Predictions predictions, GroundTruth truth) {
        this.predictions = predictions;
        this.truth = truth;
        weights = truth.balancedWeights(predictions.rows());
    }

    @Override
    public double loss() {
        double sum = 0;
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * logLoss(predictions.answer(i, classAt(i)));
            total += weights[i];
        }
        return sum / total;
    }

    /** One row's log-loss, from the probability given to its true class. */
    static double logLoss(double probability) {
        return -Math.log(Math.min(1 - PROBABILITY_CLIP, Math.max(PROBABILITY_CLIP, probability)));
    }

    /** With more than two classes, the mean over those present of each against the rest. */
    public double auc() {
        return IntStream.range(0, classes() == 2 ? 1 : classes())
                .mapToDouble(k -> new RocCurve(predictions, truth, k).rocArea())
                .filter(area -> !Double.isNaN(area))
                .average()
                .orElse(Double.NaN);
    }

    @Override
    public List<Score> all() {
        ConfusionMatrix confusion = ConfusionMatrix.of(predictions, truth, i -> weights[i]);
        List<Score> all = new ArrayList<>(List.of(
                Score.share(
                        CORRECT, truth.isWeighted() ? "correct, classes equalised" : "correct", confusion.accuracy()),
                Score.share(MAJORITY, "majority guess", confusion.majorityShare()),
                Score.share("balanced_accuracy", "balanced accuracy", confusion.balancedAccuracy()),
                Score.unitless(LOG_LOSS, "log-loss", loss())));
        boolean headline =
                confusion.majorityShare() < 1 && (truth.isWeighted() || confusion.majorityShare() > IMBALANCED_SHARE);
        all.add(headline ? 0 : all.size(), Score.unitless("auc", "AUC", auc()));
        return List.copyOf(all);
    }

    private int classes() {
        return truth.target().names().size();
    }

    private int classAt(int position) {
        return truth.classOf(predictions.rows()[position]);
    }
}
