package org.halfplane.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;
import org.halfplane.text.Formats;

/** The scores of a classifier. */
public record ClassScores(Predictions predictions, GroundTruth truth, double[] weights) implements Scores {
    public static final String CORRECT = "accuracy";
    public static final String MAJORITY = "majority_guess";
    public static final String LOG_LOSS = "log_loss";

    /** Probabilities are kept this far from 0 and 1, so that one confident miss is not infinitely bad. */
    private static final double PROBABILITY_CLIP = Math.ulp(1.0);

    /** If the commonest class has more than this share, accuracy says little, so AUC is listed first. */
    private static final double IMBALANCED_SHARE = 0.8;

    /** With fewer rows of a class than this, how they happen to rank says nothing. */
    private static final int FEWEST_TO_SCORE = 5;

    public ClassScores(Predictions predictions, GroundTruth truth) {
        this(predictions, truth, truth.trainingWeights(predictions.rows()));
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
        return auc(k -> true);
    }

    private double auc(IntPredicate classes) {
        return IntStream.range(0, truth.target().outputs())
                .filter(classes)
                .mapToDouble(k -> new RocCurve(predictions, truth, k).rocArea())
                .filter(area -> !Double.isNaN(area))
                .average()
                .orElse(Double.NaN);
    }

    @Override
    public List<Score> all() {
        ConfusionMatrix confusion = confusion();
        String correct = truth.isBalanced()
                ? "correct, classes equalised"
                : truth.isWeighted() ? "correct, by weight" : "correct";
        List<Score> all = new ArrayList<>(List.of(
                Score.share(CORRECT, correct, confusion.accuracy()),
                Score.share(MAJORITY, "majority guess", confusion.majorityShare()),
                Score.share("balanced_accuracy", "balanced accuracy", confusion.balancedAccuracy()),
                Score.unitless(LOG_LOSS, "log-loss", loss())));
        int[] counts = counts();
        if (Arrays.stream(counts).filter(count -> count >= FEWEST_TO_SCORE).count() < 2) {
            all.add(new Score("auc", "AUC", Double.NaN, "too few"));
        } else {
            boolean headline = truth.isBalanced() || confusion.majorityShare() > IMBALANCED_SHARE;
            all.add(headline ? 0 : all.size(), Score.unitless("auc", "AUC", auc(k -> counts[k] >= FEWEST_TO_SCORE)));
        }
        return List.copyOf(all);
    }

    @Override
    public String caveat() {
        int[] counts = counts();
        List<String> rare = IntStream.range(0, counts.length)
                .filter(k -> counts[k] < FEWEST_TO_SCORE)
                .mapToObj(k ->
                        Formats.quoted(truth.target().names().get(k)) + " (" + Formats.count(counts[k], "row") + ")")
                .toList();
        return rare.isEmpty() ? "" : "Too few rows to score " + Formats.list(rare, 3) + ".";
    }

    private int[] counts() {
        int[] counts = new int[truth.target().names().size()];
        Arrays.stream(predictions.rows()).forEach(row -> counts[truth.classOf(row)]++);
        return counts;
    }
}
