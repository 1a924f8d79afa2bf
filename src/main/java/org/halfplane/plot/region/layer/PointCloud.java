package org.halfplane.plot.region.layer;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.geometry.Slice;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Input;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.plot.Axis;
import org.halfplane.plot.AxisRange;
import org.halfplane.plot.region.ColourRange;
import org.halfplane.problem.Problem;

/**
 * Rows as points on two axes. It does not depend on the weights, so it lasts through training and dragging.
 *
 * @param u NaN where the value was filled in, like {@code v}
 * @param classes each point's class, or {@link GroundTruth#UNKNOWN}
 * @param shades each point's numeric target, scaled as the network sees it
 */
public record PointCloud(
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
    /** Enough rows to find the axes' ranges from. */
    public static final int ROWS_FOR_RANGES = 5_000;

    public static PointCloud of(Problem problem, int[] rows, int x, int y, int answer) {
        GroundTruth truth = problem.truth();
        int[] classes = Arrays.stream(rows).map(truth::classOf).toArray();
        NumericVariable target = problem.target() instanceof Target.Numbers numbers
                ? numbers.variables().get(answer)
                : null;
        double[] shades = target == null
                ? new double[0]
                : Arrays.stream(rows)
                        .mapToDouble(row -> target.scale().apply(truth.value(row, answer)))
                        .toArray();
        ColourRange ramp = target == null ? ColourRange.NONE : ColourRange.of(target, shades);
        double[] u = positions(problem, rows, x);
        Axis across = AxisRange.of(problem.encoding().inputs().get(x), u);
        if (y != Slice.NO_INPUT) {
            double[] v = positions(problem, rows, y);
            return placed(
                    rows,
                    u,
                    v,
                    classes,
                    shades,
                    ramp,
                    across,
                    AxisRange.of(problem.encoding().inputs().get(y), v));
        } else if (target != null) {
            double[] v = Arrays.stream(rows)
                    .mapToDouble(row -> target.scale().straighten(truth.value(row, answer)))
                    .toArray();
            return placed(rows, u, v, classes, shades, ramp, across, AxisRange.of(target, v));
        }
        // One input: the curves of probability, with each class's points in a lane of its own.
        int count = problem.target().names().size();
        SplittableRandom jitter = new SplittableRandom(0);
        double[] v = Arrays.stream(classes)
                .mapToDouble(k -> (k < 0 ? 0.5 : 1 - k / (count - 1.0)) + jitter.nextDouble(-0.04, 0.04))
                .toArray();
        String title = count == 2 ? "probability of " + problem.target().names().get(0) : "probability";
        return placed(rows, u, v, classes, shades, ramp, across, Axis.linear(title, -0.08, 1.08));
    }

    private static double[] positions(Problem problem, int[] rows, int index) {
        Input input = problem.encoding().inputs().get(index);
        SplittableRandom jitter = new SplittableRandom(index);
        return Arrays.stream(rows)
                .mapToDouble(row -> input.position(problem.encoded().value(row, index))
                        + (input.isCategory() ? jitter.nextDouble(-0.35, 0.35) : 0))
                .toArray();
    }

    private static PointCloud placed(
            int[] rows, double[] u, double[] v, int[] classes, double[] shades, ColourRange ramp, Axis x, Axis y) {
        boolean outliers = Arrays.stream(u).anyMatch(at -> at < x.min() || at > x.max())
                || Arrays.stream(v).anyMatch(at -> at < y.min() || at > y.max());
        return new PointCloud(
                rows,
                u,
                v,
                classes,
                shades,
                ramp,
                x,
                y,
                Arrays.stream(u).anyMatch(Double::isNaN),
                Arrays.stream(v).anyMatch(Double::isNaN),
                outliers);
    }

    /** The position of a row among the points, or -1. */
    public int indexOf(int row) {
        int at = rows.length - 1;
        while (at >= 0 && rows[at] != row) {
            at--;
        }
        return at;
    }

    public int size() {
        return rows.length;
    }
}
