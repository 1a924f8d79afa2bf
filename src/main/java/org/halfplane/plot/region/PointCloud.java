package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.geometry.Slice;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Input;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.plot.Axis;
import org.halfplane.plot.AxisRange;
import org.halfplane.plot.ColourRange;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;

/**
 * Rows as points on two axes. It does not depend on the weights, so it is reused during training and dragging.
 *
 * @param u each point's position on the x axis, as {@code v} is on the y axis; NaN where the value is missing
 * @param classes each point's class, or {@link GroundTruth#UNKNOWN}
 * @param scaledTargets each point's numeric target, scaled as the network sees it; empty for a classifier
 */
record PointCloud(
        int[] rows,
        double[] u,
        double[] v,
        int[] classes,
        double[] scaledTargets,
        ColourRange colourRange,
        Axis x,
        Axis y,
        boolean hasMissingU,
        boolean hasMissingV,
        boolean hasOutliers) {

    /** A cloud of just enough rows to find the axes' ranges from. */
    static PointCloud sample(Problem problem, Slice slice, int answer) {
        return of(problem, RowSample.of(problem, 5_000), slice, answer);
    }

    static PointCloud of(Problem problem, int[] rows, Slice slice, int answer) {
        GroundTruth truth = problem.truth();
        int[] classes = Arrays.stream(rows).map(truth::classOf).toArray();
        Target predicted = problem.target();
        NumericVariable target =
                predicted instanceof Target.Numbers all ? all.variables().get(answer) : null;
        double[] scaled = new double[target == null ? 0 : rows.length];
        ColourRange range = ColourRange.NONE;
        if (target != null) {
            Arrays.setAll(scaled, i -> target.scale().apply(truth.value(rows[i], answer)));
            range = ColourRange.of(target, scaled);
        }
        double[] u = positions(problem, rows, slice.x());
        Axis x = AxisRange.of(problem.encoding().inputs().get(slice.x()), u);
        double[] v = slice.y() == Slice.NO_INPUT ? new double[rows.length] : positions(problem, rows, slice.y());
        Axis y;
        if (slice.y() != Slice.NO_INPUT) {
            y = AxisRange.of(problem.encoding().inputs().get(slice.y()), v);
        } else if (target != null) {
            Arrays.setAll(v, i -> target.position(truth.value(rows[i], answer)));
            y = AxisRange.of(target, v);
        } else {
            // With one input the y axis is the probability, and each class's points get a horizontal lane.
            List<String> names = problem.target().names();
            SplittableRandom jitter = new SplittableRandom(0);
            for (int i = 0; i < v.length; i++) {
                v[i] = (classes[i] < 0 ? 0.5 : 1 - classes[i] / (names.size() - 1.0)) + jitter.nextDouble(-0.04, 0.04);
            }
            y = Axis.linear(names.size() == 2 ? "probability of " + names.get(0) : "probability", -0.08, 1.08);
        }
        boolean outliers =
                Arrays.stream(u).anyMatch(x::excludes) || Arrays.stream(v).anyMatch(y::excludes);
        return new PointCloud(rows, u, v, classes, scaled, range, x, y, hasNaN(u), hasNaN(v), outliers);
    }

    private static double[] positions(Problem problem, int[] rows, int index) {
        Input input = problem.encoding().inputs().get(index);
        SplittableRandom jitter = new SplittableRandom(index);
        return Arrays.stream(rows)
                .mapToDouble(row -> input.position(problem.encoded().value(row, index))
                        + (input.isCategory() ? jitter.nextDouble(-0.35, 0.35) : 0))
                .toArray();
    }

    private static boolean hasNaN(double[] values) {
        return Arrays.stream(values).anyMatch(Double::isNaN);
    }

    /** The position of a row among the points, or -1. */
    int indexOf(int row) {
        int at = rows.length - 1;
        while (at >= 0 && rows[at] != row) {
            at--;
        }
        return at;
    }

    int size() {
        return rows.length;
    }
}
