package org.halfplane.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;

/**
 * A plane through a model's input space: inputs x and y vary, and the others are held at {@code point}. A position (u,
 * v) gives each varying input's value, its logarithm if it is logged, or a category's index ± 0.5.
 */
public record Slice(Model model, Formula formula, int x, int y, double[] point) {
    /** The value of {@code y} when the model has only one input. */
    public static final int NO_INPUT = -1;

    /** a·u + b·v + c: a node's sum βq, which is positive on its on side. */
    public record Line(double a, double b, double c) {
        public double at(double u, double v) {
            return a * u + b * v + c;
        }
    }

    /**
     * A rectangle in which each node's sum is a single {@link Line}: the whole view, or one category's band of it. In a
     * model with no hidden nodes, the lines belong to the outputs.
     */
    public record Patch(double left, double right, double bottom, double top, List<Line> lines) {}

    /** {@code point} has a value for every input. */
    public Slice(Model model, int x, int y, double[] point) {
        this(model, model.formula(), x, y, point.clone());
    }

    public Input input(int index) {
        return model.inputs().get(index);
    }

    /** The inputs that are on neither axis. */
    public List<Integer> heldInputs() {
        IntStream inputs = IntStream.range(0, point.length);
        return inputs.filter(i -> i != x && i != y).boxed().toList();
    }

    public double heldValue(int input) {
        return point[input];
    }

    /** Whether both axes are numbers, so that each node has one straight line, which can be moved by hand. */
    public boolean isPlane() {
        return !input(x).isCategory() && (y == NO_INPUT || !input(y).isCategory());
    }

    /** A value for every input at this position. */
    public double[] values(double u, double v) {
        return valuesWith(input(x).valueAt(u), y == NO_INPUT ? 0 : input(y).valueAt(v));
    }

    /** A value for every input: these two on the axes, and the held values for the rest. */
    double[] valuesWith(double xValue, double yValue) {
        double[] values = point.clone();
        values[x] = xValue;
        if (y != NO_INPUT) {
            values[y] = yValue;
        }
        return values;
    }

    public double[] answer(double u, double v) {
        return formula.answer(values(u, v));
    }

    /** The patches that tile a view, from left to right and then upward. */
    public List<Patch> patches(double left, double right, double bottom, double top) {
        Formula.Layer layer = formula.first();
        double[] rest = model.encoding().encode(point);
        for (int axis : new int[] {x, y}) {
            for (int f = 0; axis != NO_INPUT && f < input(axis).width(); f++) {
                rest[model.encoding().featureAt(axis) + f] = 0;
            }
        }
        double[] base = new double[layer.nodes()];
        layer.sums(rest, base);
        List<Patch> patches = new ArrayList<>();
        for (Band row : bands(y, bottom, top)) {
            for (Band column : bands(x, left, right)) {
                List<Line> lines = new ArrayList<>();
                for (int j = 0; j < base.length; j++) {
                    double across = layer.weight(j, column.feature);
                    double up = layer.weight(j, row.feature);
                    lines.add(new Line(
                            across * column.slope, up * row.slope, base[j] + across * column.shift + up * row.shift));
                }
                patches.add(new Patch(column.from, column.to, row.from, row.to, lines));
            }
        }
        return patches;
    }

    /** A part of an axis where one feature equals slope·position + shift, and the input's other features are 0. */
    private record Band(double from, double to, int feature, double slope, double shift) {}

    private List<Band> bands(int axis, double from, double to) {
        if (axis == NO_INPUT) {
            return List.of(new Band(from, to, 0, 0, 0));
        }
        int first = model.encoding().featureAt(axis);
        if (!input(axis).isCategory()) {
            Scale scale = input(axis).scale();
            return List.of(new Band(from, to, first, 1 / scale.spread(), -scale.offset() / scale.spread()));
        }
        List<Band> bands = new ArrayList<>();
        int last = (int) input(axis).valueAt(to);
        for (int label = (int) input(axis).valueAt(from); label <= last; label++) {
            bands.add(new Band(
                    bands.isEmpty() ? from : label - 0.5, label == last ? to : label + 0.5, first + label, 0, 1));
        }
        return bands;
    }
}
