package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.model.Formula;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.plot.Axis;
import org.halfplane.plot.ColourRange;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.problem.Problem;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * A sample of rows and the output's planes, in a unit cube whose axes are the outputs of up to three hidden nodes. The
 * other nodes are held at their means. With no hidden layer, the axes are scaled inputs.
 */
public final class HiddenSpace {
    /** If a bounded node's outputs cover less than this share of its range, its axis zooms in on them. */
    private static final double NARROW_SHARE = 0.2;

    final Problem problem;
    final Model model;
    final HiddenOutputs outputs;
    final List<Axis> axes;
    final ColourRange colourRange;

    /** One weighted sum per class, of which the largest wins. For a numeric target, its single sum. */
    final List<OutputPlane> sums = new ArrayList<>();

    /** The numeric target that is shown, and its index. Null and 0 for a classifier. */
    final @Nullable NumericVariable target;

    final int answer;
    private final List<Integer> nodes;

    /**
     * @param wanted the nodes for the axes; if they are not {@code count} existing nodes, the strongest are used
     * @param answer which numeric target is shown
     */
    public HiddenSpace(Problem problem, Model model, List<Integer> wanted, int count, int answer) {
        this.problem = problem;
        this.model = model;
        this.answer = ViewChooser.usableAnswer(model, answer);
        target = model.numericTarget(this.answer);
        outputs = HiddenOutputs.of(problem, model);
        boolean usable = wanted.size() == count && wanted.stream().allMatch(node -> node < outputs.values().length);
        nodes = usable ? List.copyOf(wanted) : outputs.strongestNodes(count, this.answer);
        axes = nodes.stream().map(this::axis).toList();

        DoubleStream truths = IntStream.range(0, size()).mapToDouble(this::scaledTruth);
        colourRange = target == null ? ColourRange.NONE : ColourRange.of(target, truths.toArray());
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
        return hasNodes() ? model.nodeNames() : model.encoding().featureNames();
    }

    /** What is on each axis, as an index into {@link #names}. */
    public List<Integer> nodes() {
        return nodes;
    }

    int size() {
        return outputs.rows().length;
    }

    boolean hasNodes() {
        return model.network().hidden() > 0;
    }

    /** A row's true value, scaled as the network sees it. NaN for a classifier, or if the table lacks it. */
    double scaledTruth(int position) {

        int row = outputs.rows()[position];
        GroundTruth truth = problem.truth();
        return target == null ? Double.NaN : target.scale().apply(truth.value(row, answer));
    }

    /** A row's true class. {@link GroundTruth#UNKNOWN} for a numeric target, or if the table lacks it. */
    int trueClass(int position) {
        return problem.truth().classOf(outputs.rows()[position]);
    }

    /** Whether two or three axes each run from fully off to fully on, so that a corner is an on/off code. */
    boolean hasCorners() {
        double off = model.network().activation().off();
        return isBounded() && axes.size() > 1 && axes.stream().allMatch(axis -> axis.min() == off && axis.max() == 1);
    }

    /** A row's coordinates in the unit cube. An outlier's are below 0 or above 1. */
    double[] point(int position) {
        double[] point = new double[3];
        for (int d = 0; d < nodes.size(); d++) {
            Axis axis = axes.get(d);
            point[d] = (outputs.values()[nodes.get(d)][position] - axis.min()) / axis.span();
        }
        return point;
    }

    double[][] points() {
        return IntStream.range(0, size()).mapToObj(this::point).toArray(double[][]::new);
    }

    /** The class that the planes assign to a point. */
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
        double margin = high > low ? 2 * (high - low) : Double.POSITIVE_INFINITY;
        return Axis.linear(name, Math.max(min, low - margin), Math.min(max, high + margin));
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
