package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.model.Predictions;
import org.halfplane.model.Truth;
import org.hipparchus.stat.inference.KolmogorovSmirnovTest;

/**
 * The two-sample Kolmogorov–Smirnov test of whether a model's output is spread alike on training and held-out rows.
 *
 * @param distance D, the largest gap between the two weighted cumulative distributions
 * @param p from Kolmogorov's limiting distribution and the effective sample sizes; NaN if either side has no rows
 */
public record Overtraining(double distance, double p) {
    /** Tests one answer on the rows that {@code among} accepts. {@code group} is negative for a row that stands alone. */
    public static Overtraining of(
            Predictions training,
            Predictions heldOut,
            int answer,
            Truth truth,
            IntPredicate among,
            IntUnaryOperator group) {
        Side a = new Side(training, answer, truth, among, group);
        Side b = new Side(heldOut, answer, truth, among, group);
        if (!(a.effective > 0 && b.effective > 0)) {
            return new Overtraining(Double.NaN, Double.NaN);
        }
        int n = a.outputs.length;
        Ranking ranking = new Ranking(n + b.outputs.length, i -> i < n ? a.outputs[i] : b.outputs[i - n]);
        double distance = new Curve(ranking, i -> i < n, i -> i < n ? a.weights[i] : b.weights[i - n]).widestGap();
        double t = distance * Math.sqrt(a.effective * b.effective / (a.effective + b.effective));
        // Below 0.1 the series converges slowly, to a p that is 1 in every digit.
        double p = t < 0.1 ? 1 : 1 - new KolmogorovSmirnovTest().ksSum(t, 1e-20, 1000);
        return new Overtraining(distance, Math.max(0, Math.min(1, p)));
    }

    private static final class Side {
        final double[] outputs;
        final double[] weights;

        /** Kish's (Σw)²/Σw². A group counts as one row, since replicates are not independent. */
        final double effective;

        Side(Predictions predictions, int answer, Truth truth, IntPredicate among, IntUnaryOperator group) {
            int[] rows = predictions.rows();
            int[] at = IntStream.range(0, rows.length)
                    .filter(i -> among.test(rows[i]) && truth.weight(rows[i]) > 0)
                    .toArray();
            outputs = Arrays.stream(at)
                    .mapToDouble(i -> predictions.answer(i, answer))
                    .toArray();
            weights = Arrays.stream(at).mapToDouble(i -> truth.weight(rows[i])).toArray();
            int[] groups = Arrays.stream(at).map(i -> group.applyAsInt(rows[i])).toArray();
            double[] groupWeights =
                    new double[Math.max(0, Arrays.stream(groups).max().orElse(-1) + 1)];
            double squares = 0;
            for (int i = 0; i < at.length; i++) {
                if (groups[i] < 0) {
                    squares += weights[i] * weights[i];
                } else {
                    groupWeights[groups[i]] += weights[i];
                }
            }
            double total = Arrays.stream(weights).sum();
            effective = total
                    * total
                    / (squares + Arrays.stream(groupWeights).map(w -> w * w).sum());
        }
    }
}
