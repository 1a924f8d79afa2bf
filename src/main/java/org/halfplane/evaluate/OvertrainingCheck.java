package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.halfplane.model.GroundTruth;
import org.hipparchus.stat.inference.KolmogorovSmirnovTest;

/**
 * A two-sample Kolmogorov–Smirnov test of whether training and held-out rows have the same distribution of outputs.
 *
 * @param distance D, the largest gap between the two weighted cumulative distributions
 * @param p the p-value, from Kolmogorov's limiting distribution; NaN if either sample has no rows
 */
public record OvertrainingCheck(double distance, double p) {
    /** Tests the rows that {@code among} accepts. {@code group} is negative for a row that is in no group. */
    static OvertrainingCheck of(
            OutputRanking training,
            OutputRanking heldOut,
            GroundTruth truth,
            IntPredicate among,
            IntUnaryOperator group) {
        IntToDoubleFunction weight = row -> among.test(row) ? Math.max(0, truth.weight(row)) : 0;
        double a = effectiveSize(training.rows(), weight, group);
        double b = effectiveSize(heldOut.rows(), weight, group);
        if (!(a > 0 && b > 0)) {
            return new OvertrainingCheck(Double.NaN, Double.NaN);
        }
        double distance = widestGap(training, heldOut, weight);
        double t = distance * Math.sqrt(a * b / (a + b));
        // Below 0.1 the series converges slowly, and p is 1 to full precision anyway.
        double p = t < 0.1 ? 1 : 1 - new KolmogorovSmirnovTest().ksSum(t, 1e-20, 1000);
        return new OvertrainingCheck(distance, Math.max(0, Math.min(1, p)));
    }

    /** Lowers one cut through both rankings, and returns the largest difference between the shares that pass. */
    private static double widestGap(OutputRanking a, OutputRanking b, IntToDoubleFunction weight) {
        double[] ofA = a.passingSums(i -> weight.applyAsDouble(a.rows()[i]));
        double[] ofB = b.passingSums(i -> weight.applyAsDouble(b.rows()[i]));
        double gap = 0;
        // Once either has passed all its rows, the gap can only close.
        for (int i = 0, j = 0; i < a.levels() && j < b.levels(); ) {
            int order = Double.compare(a.lowest(i + 1), b.lowest(j + 1));
            i += order >= 0 ? 1 : 0;
            j += order <= 0 ? 1 : 0;
            gap = Math.max(gap, Math.abs(ofA[i] / ofA[a.levels()] - ofB[j] / ofB[b.levels()]));
        }
        return gap;
    }

    /** Kish's effective sample size, (Σw)²/Σw². A group counts as one row, since replicates are not independent. */
    private static double effectiveSize(int[] rows, IntToDoubleFunction weight, IntUnaryOperator group) {
        double[] groups =
                new double[Math.max(0, Arrays.stream(rows).map(group).max().orElse(-1) + 1)];
        double total = 0;
        double squares = 0;
        for (int row : rows) {
            double w = weight.applyAsDouble(row);
            total += w;
            if (group.applyAsInt(row) < 0) {
                squares += w * w;
            } else {
                groups[group.applyAsInt(row)] += w;
            }
        }
        return total * total / (squares + Arrays.stream(groups).map(w -> w * w).sum());
    }
}
