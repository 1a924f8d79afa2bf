package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.Formula;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.plot.Axis;
import org.halfplane.plot.region.ColourRange;
import org.halfplane.problem.Problem;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows and the output's planes in the unit cube of up to three hidden outputs. The nodes that are not shown are held at
 * their means. With no hidden layer the output reads the scaled inputs, so those are the coordinates.
 */
public final class HiddenSpace {
    /** A bounded node whose outputs cover less of its range than this gets an axis of their own size. */
    private static final double NARROW_SHARE = 0.2;

    final Problem problem;
    final Model model;
    final HiddenOutputs outputs;
    final List<Axis> axes;
    final ColourRange colourRange;

    /** A sum for each class, of which the largest wins, or the one sum of the numeric target. */
    final List<OutputPlane> sums = new ArrayList<>();

    private final List<Integer> nodes;
    private final int answer;

    /**
     * @param wanted the nodes on the axes; unless there are {@code count} that exist, those that matter most are used
     * @param answer which numeric target is shown
     */
    public HiddenSpace(Problem problem, Model model, List<Integer> wanted, int count, int answer) {
        this.problem = problem;
        this.model = model;
        this.answer = model.target() instanceof Target.Numbers
                        && answer < model.target().outputs()
                ? answer
                : 0;
        outputs = HiddenOutputs.of(problem, model);
        boolean usable = wanted.size() == count && wanted.stream().allMatch(node -> node < outputs.values().length);
        nodes = usable ? List.copyOf(wanted) : outputs.strongestNodes(count, this.answer);
        axes = nodes.stream().map(this::axis).toList();
        NumericVariable target = target();
        colourRange = target == null
                ? ColourRange.NONE
                : ColourRange.of(
                        target,
                        IntStream.range(0, size())
                                .mapToDouble(this::scaledTruth)
                                .toArray());
        if (model.target().loss() == Loss.SOFTMAX) {
            IntStream.range(0, model.target().outputs()).forEach(k -> sums.add(sum(k)));
        } else if (model.target().loss() == Loss.LOGISTIC) {
            double cut = Math.max(1e-300, Math.min(1 - 1e-16, model.cut()));
            sums.addAll(List.of(sum(0).minus(Math.log(cut / (1 - cut))), OutputPlane.ZERO));
        } else {
            sums.add(sum(this.answer));
        }
    }

    /** The name of everything that can be put on an axis. */
    public List<String> names() {
        return model.network().hidden() == 0
                ? model.encoding().featureNames()
                : IntStream.range(0, model.network().hidden())
                        .mapToObj(Model::nodeName)
                        .toList();
    }

    /** What is on the axes, as positions among the {@link #names}. */
    public List<Integer> nodes() {
        return nodes;
    }

    int answer() {
        return answer;
    }

    int size() {
        return outputs.rows().length;
    }

    boolean hasNodes() {
        return model.network().hidden() > 0;
    }

    /** Null for classes. */
    @Nullable
    NumericVariable target() {
        return model.target() instanceof Target.Numbers numbers
                ? numbers.variables().get(answer)
                : null;
    }

    /** NaN for a class, or where the table has no target. */
    double scaledTruth(int position) {
        NumericVariable target = target();
        return target == null
                ? Double.NaN
                : target.scale().apply(problem.truth().value(outputs.rows()[position], answer));
    }

    /** {@link GroundTruth#UNKNOWN} for a numeric target, or where the table has no class. */
    int trueClass(int position) {
        return problem.truth().classOf(outputs.rows()[position]);
    }

    /** Whether two or three axes each run from fully off to fully on, so that a corner is an on/off code. */
    boolean hasCorners() {
        return isBounded()
                && axes.size() > 1
                && axes.stream()
                        .allMatch(axis ->
                                axis.min() == model.network().activation().off() && axis.max() == 1);
    }

    /** An outlier lies outside the cube. */
    double[] point(int position) {
        double[] point = new double[3];
        for (int d = 0; d < nodes.size(); d++) {
            Axis axis = axes.get(d);
            point[d] = (outputs.values()[nodes.get(d)][position] - axis.min()) / axis.span();
        }
        return point;
    }

    /** The class whose side of the planes a point is on. */
    int classAt(double[] point) {
        int best = sums.size() == 2 ? 1 : 0;
        for (int k = 0; k < sums.size(); k++) {
            best = sums.get(k).at(point) > sums.get(best).at(point) ? k : best;
        }
        return best;
    }

    private boolean isBounded() {
        return hasNodes() && model.network().activation().saturates();
    }

    private Axis axis(int node) {
        String name = names().get(node);
        Activation activation = model.network().activation();
        double[] sorted = outputs.values()[node].clone();
        Arrays.sort(sorted);
        double min = sorted[0];
        double max = sorted[sorted.length - 1];
        if (isBounded() && (max - min > NARROW_SHARE * (1 - activation.off()) || max - min < 1e-6)) {
            return Axis.linear(name, activation.off(), 1);
        }
        double low = sorted[(sorted.length + 50) / 100];
        double high = sorted[sorted.length - 1 - (sorted.length + 50) / 100];
        double reach = high > low ? 2 * (high - low) : Double.POSITIVE_INFINITY;
        return Axis.linear(name, Math.max(min, low - reach), Math.min(max, high + reach));
    }

    private OutputPlane sum(int output) {
        Formula.Layer layer = outputs.formula().output();
        double[] slopes = new double[3];
        double constant = layer.threshold(output);
        for (int node = 0; node < layer.inputs(); node++) {
            int d = nodes.indexOf(node);
            double weight = layer.weight(output, node);
            if (d < 0) {
                constant += weight * StatUtils.mean(outputs.values()[node]);
            } else {
                constant += weight * axes.get(d).min();
                slopes[d] = weight * axes.get(d).span();
            }
        }
        return new OutputPlane(slopes[0], slopes[1], slopes[2], constant);
    }
}
