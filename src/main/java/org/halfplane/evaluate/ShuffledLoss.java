package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Formula;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;

/**
 * Measures a model's loss on a sample of rows with one input shuffled. The first layer's sums are cached and corrected
 * for that input alone, so the work is linear in the number of inputs, not quadratic.
 */
final class ShuffledLoss {
    private static final int SHUFFLES = 5;
    private static final int MOST_ROWS = 5_000;
    private static final int FEWEST_ROWS = 70;

    /** The multiply-adds allowed in all. A larger model is measured on fewer rows. */
    private static final double WORK_BUDGET = 1e9;

    private final Formula formula;
    private final EncodedTable encoded;
    private final GroundTruth truth;
    private final int answer;
    private final int[] rows;
    private final double[] weights;

    /** The first layer's weighted sums, indexed by position in the sample and then by node. */
    private final double[][] sums;

    /** For each shuffle, the table row from which each sampled row takes the shuffled input's value. */
    private final int[][] shuffledRows = new int[SHUFFLES][];

    private final double unshuffled;

    ShuffledLoss(Model model, EncodedTable encoded, GroundTruth truth, int[] all, int answer) {
        this.encoded = encoded;
        this.truth = truth;
        this.answer = answer;
        formula = model.formula();
        int firstLayer = formula.first().size();
        double perRow = SHUFFLES
                * (firstLayer + (double) formula.encoding().inputs().size() * (model.workPerRow() - firstLayer + 40));
        int most = (int) Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, WORK_BUDGET / perRow));
        SplittableRandom random =
                RandomStream.SHUFFLE.from(model.recipe().data().seed());
        double[] balanced = truth.trainingWeights(all);
        double total = Arrays.stream(balanced).sum();
        // Sample by weight, so that a rare class with heavily weighted rows is not missed.
        RowSampler.WeightedSample sample = all.length <= most
                ? new RowSampler.WeightedSample(IntStream.range(0, all.length).toArray(), balanced)
                : RowSampler.byShare(all.length, most, i -> balanced[i], i -> balanced[i] / total, random);
        rows = Arrays.stream(sample.positions()).map(i -> all[i]).toArray();
        weights = sample.weights();
        sums = new double[rows.length][formula.first().nodes()];
        double[] x = new double[formula.first().inputs()];
        for (int i = 0; i < rows.length; i++) {
            encoded.features(rows[i], x);
            formula.first().sums(x, sums[i]);
        }
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
            shuffledRows[shuffle] = rows.clone();
            RandomStream.shuffle(shuffledRows[shuffle], random);
        }
        unshuffled = loss(0, rows);
    }

    /** The increase in loss for each shuffle of an input. Safe to call from several threads. */
    double[] lossIncreases(int input) {
        return Arrays.stream(shuffledRows)
                .mapToDouble(from -> loss(input, from) - unshuffled)
                .toArray();
    }

    /** The loss when input {@code index} takes its values from the rows in {@code from}. */
    private double loss(int index, int[] from) {
        Input input = formula.encoding().inputs().get(index);
        int at = formula.encoding().featureAt(index);
        Formula.Layer first = formula.first();
        boolean classes = formula.target() instanceof Target.Classes;
        double[] own = new double[input.width()];
        double[] shuffled = new double[input.width()];
        double[] moved = new double[first.nodes()];
        double[] answers = new double[formula.answers()];
        double sum = 0;
        for (int i = 0; i < rows.length; i++) {
            input.encode(encoded.value(rows[i], index), own, 0);
            input.encode(encoded.value(from[i], index), shuffled, 0);
            for (int j = 0; j < moved.length; j++) {
                moved[j] = sums[i][j];
                for (int f = 0; f < own.length; f++) {
                    moved[j] += first.weight(j, at + f) * (shuffled[f] - own[f]);
                }
            }
            formula.finish(moved, answers);
            double loss = classes
                    ? ClassScores.logLoss(answers[truth.classOf(rows[i])])
                    : Math.pow(formula.target().judged(answer, answers[answer]) - truth.judged(rows[i], answer), 2);
            sum += weights[i] * loss;
        }
        double mean = sum / Arrays.stream(weights).sum();
        return classes ? mean : Math.sqrt(mean);
    }
}
