package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.data.Progress;
import org.halfplane.data.Seeds;
import org.halfplane.math.Crew;
import org.halfplane.model.Encoded;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.model.Truth;
import org.hipparchus.stat.StatUtils;

/**
 * Permutation importance: how much the loss rises when one input's values are shuffled among the rows.
 *
 * @param input its index in the model's encoding
 * @param rise of the log-loss, or of one target's RMSE, as the mean of several shuffles
 * @param spread the standard deviation over those shuffles
 */
public record Importance(int input, double rise, double spread) {
    private static final int SHUFFLES = 5;
    private static final int MOST_ROWS = 5_000;
    private static final int FEWEST_ROWS = 50;

    /** Multiplications to spend. A wide model is judged on fewer rows. */
    private static final double WORK = 1e9;

    /** Of every input, the most important first. {@code answer} is the numeric target that is judged. */
    public static List<Importance> of(
            Model model, Encoded encoded, Truth truth, int[] rows, int answer, Progress progress) {
        int inputs = model.encoding().inputs().size();
        double perRow = (double) SHUFFLES * inputs * model.network().shape().size();
        int most = (int) Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, WORK / perRow));
        Trials trials = new Trials(model, encoded, truth, rows, answer, most);
        double whole = trials.loss(0, trials.rows);
        Importance[] all = new Importance[inputs];
        Crew.run(inputs, (input, worker) -> {
            progress.check();
            double[] rises = Arrays.stream(trials.donors)
                    .mapToDouble(donors -> trials.loss(input, donors) - whole)
                    .toArray();
            all[input] = new Importance(input, StatUtils.mean(rises), Math.sqrt(StatUtils.variance(rises)));
        });
        return Arrays.stream(all)
                .sorted(Comparator.comparingDouble(Importance::rise).reversed())
                .toList();
    }

    private static final class Trials {
        final Formula formula;
        final Encoded encoded;
        final Truth truth;
        final int answer;
        final int[] rows;
        final double[] weights;
        final double[][] features;

        /** For each shuffle, the row that lends each row its value. */
        final int[][] donors = new int[SHUFFLES][];

        Trials(Model model, Encoded encoded, Truth truth, int[] all, int answer, int most) {
            this.encoded = encoded;
            this.truth = truth;
            this.answer = answer;
            formula = model.formula();
            SplittableRandom random = Seeds.SHUFFLE.from(model.recipe().seed());
            double[] balanced = truth.balancedWeights(all);
            rows = all.length <= most ? all : drawn(all, balanced, most, random);
            weights = all.length <= most
                    ? balanced
                    : Arrays.stream(rows).mapToDouble(row -> 1).toArray();
            features = new double[rows.length][model.encoding().width()];
            for (int i = 0; i < rows.length; i++) {
                encoded.features(rows[i], features[i]);
            }
            for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
                donors[shuffle] = rows.clone();
                Seeds.shuffle(donors[shuffle], random);
            }
        }

        /** Rows drawn in proportion to their weight, so that a rare and heavy class keeps its say. */
        private static int[] drawn(int[] all, double[] weights, int count, SplittableRandom random) {
            double[] running = weights.clone();
            for (int i = 1; i < running.length; i++) {
                running[i] += running[i - 1];
            }
            return IntStream.range(0, count)
                    .map(i -> Arrays.binarySearch(running, running[all.length - 1] * (i + random.nextDouble()) / count))
                    .map(found -> all[Math.min(all.length - 1, found < 0 ? -found - 1 : found)])
                    .toArray();
        }

        /** With one input taken from the donors. */
        double loss(int index, int[] from) {
            Input input = formula.encoding().inputs().get(index);
            int at = formula.encoding().featureAt(index);
            boolean classes = formula.target() instanceof Target.Classes;
            double[] x = new double[formula.hidden().inputs()];
            double[] r = new double[formula.hidden().nodes()];
            double[] answers = new double[formula.target().names().size()];
            double sum = 0;
            for (int i = 0; i < rows.length; i++) {
                System.arraycopy(features[i], 0, x, 0, x.length);
                input.encode(encoded.value(from[i], index), x, at);
                formula.evaluate(x, r, answers);
                sum += weights[i]
                        * (classes
                                ? ClassScores.surprise(answers[truth.classOf(rows[i])])
                                : Math.pow(answers[answer] - truth.value(rows[i], answer), 2));
            }
            double mean = sum / Arrays.stream(weights).sum();
            return classes ? mean : Math.sqrt(mean);
        }
    }
}
