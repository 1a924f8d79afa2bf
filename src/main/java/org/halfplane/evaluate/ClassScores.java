package org.halfplane.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The scores of a classifier. */
public record ClassScores(Predictions predictions, GroundTruth truth, double[] weights) implements Scores {
    public static final String CORRECT = "accuracy";
    public static final String MAJORITY = "majority_guess";
    public static final String LOG_LOSS = "log_loss";

    /** Probabilities are kept this far from 0 and 1, so that one confident miss is not infinitely bad. */
    private static final double PROBABILITY_CLIP = Math.ulp(1.0);

    /** If the commonest class has more than this share, accuracy says little, so AUC is listed first. */
    private static final double IMBALANCED_SHARE = 0.8;

    public ClassScores(Predictions predictions, GroundTruth truth) {
        this(predictions, truth, truth.balancedWeights(predictions.rows()));
    }

    /** The confusion matrix, with rows weighted as in training. */
    public ConfusionMatrix confusion() {
        return ConfusionMatrix.of(predictions, truth, i -> weights[i]);
    }

    @Override
    public double loss() {
        double sum = 0;
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i]
                    * logLoss(predictions.answer(i, truth.classOf(predictions.rows()[i])));
            total += weights[i];
        }
        return sum / total;
    }

    /** One row's log-loss, from the probability given to its true class. */
    static double logLoss(double probability) {
        return -Math.log(Math.min(1 - PROBABILITY_CLIP, Math.max(PROBABILITY_CLIP, probability)));
    }

    /** The area under the ROC curve. With three or more classes, the mean one-against-rest area of those present. */
    public double auc() {
        IntStream classes = IntStream.range(0, truth.target().outputs());
        DoubleStream areas = classes.mapToDouble(k -> new RocCurve(predictions, truth, k).rocArea());
        return areas.filter(area -> !Double.isNaN(area)).average().orElse(Double.NaN);
    }

    @Override
    public List<Score> all() {
        ConfusionMatrix confusion = confusion();
        String correct = truth.isWeighted() ? "correct, classes equalised" : "correct";
        List<Score> all = new ArrayList<>(List.of(
                Score.share(CORRECT, correct, confusion.accuracy()),
                Score.share(MAJORITY, "majority guess", confusion.majorityShare()),
                Score.share("balanced_accuracy", "balanced accuracy", confusion.balancedAccuracy()),
                Score.unitless(LOG_LOSS, "log-loss", loss())));
        boolean headline =
                confusion.majorityShare() < 1 && (truth.isWeighted() || confusion.majorityShare() > IMBALANCED_SHARE);
        all.add(headline ? 0 : all.size(), Score.unitless("auc", "AUC", auc()));
        return List.copyOf(all);
    }
}
