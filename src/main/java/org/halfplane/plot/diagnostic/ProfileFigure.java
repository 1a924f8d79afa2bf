package org.halfplane.plot.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Legend;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Marker;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.text.Formats;

/** Plots the prediction against each input, with the others held at {@code point}, all on one vertical scale. */
public record ProfileFigure(Model model, List<InputRange> inputs, double[] point, int answer)
        implements Figure<List<ProfileFigure.Chart>> {
    private static final int POINTS = 80;
    private static final double NARROWEST = 160;
    private static final double ROW = 132;

    /** One of the model's inputs, and the range to profile it over. */
    public record InputRange(int input, Axis axis) {}

    public record Chart(Input input, Axes axes) {
        /** The input's value under the pointer, kept within the axis. */
        public double valueAt(double x) {
            return input.valueAt(axes.x().clamp(axes.u(x)));
        }
    }

    public double height(double width) {
        return 44 + ROW * ChartGrid.fitting(width, NARROWEST, inputs.size()).rows();
    }

    @Override
    public List<Chart> draw(Surface surface) {
        List<String> names = model.target().names();
        Formula formula = model.formula();
        double[] here = formula.answer(point);
        String single = model.classifies()
                ? "probability of " + names.get(0) + " = " + Formats.fixed(here[0], 3)
                : names.get(answer) + " = " + Formats.number(here[answer], 3);
        String reading = shownAnswers().size() > 1 ? "predicts " + names.get(formula.choose(here)) : single;
        Box area = ChartGrid.drawHeading(
                surface, surface.area(), "Profiles", reading + " at the slice point · drag to move it");
        area = shownAnswers().size() > 1 ? new Legend(surface).classes(names).draw(area) : area.inset(6, 0, 0, 0);
        List<double[][]> sweeps =
                inputs.stream().map(range -> sweep(formula, range)).toList();
        Axis up = model.classifies() ? Axis.linear("", 0, 1).padded(0.04) : valueAxis(sweeps);
        ChartGrid grid = ChartGrid.fitting(area.width(), NARROWEST, inputs.size());
        List<Chart> charts = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            InputRange range = inputs.get(i);
            Input input = model.inputs().get(range.input());
            double value = point[range.input()];
            Box cell = grid.cell(area, i).inset(0, 0, 4, 0);
            Box box = ChartGrid.drawHeading(surface, cell, input.name(), input.describe(value));
            Axes axes = Axes.within(surface, box, range.axis().titled(""), up);
            axes.draw(surface);
            for (int k : shownAnswers()) {
                drawCurve(surface, axes, sweeps.get(i), k);
            }
            double at = input.position(value);
            if (at >= axes.x().min() && at <= axes.x().max()) {
                DiagnosticMarks.handle(surface, axes, at);
                for (int k : shownAnswers()) {
                    double y = axes.py(up.position(here[k]));
                    DiagnosticMarks.dot(surface, colour(surface.palette(), k), axes.px(at), y);
                }
            }
            charts.add(new Chart(input, axes));
        }
        return charts;
    }

    private void drawCurve(Surface surface, Axes axes, double[][] sweep, int k) {
        int colour = colour(surface.palette(), k);
        double[] positions = positions(axes.x());
        double[] path =
                axes.path(positions.length, i -> positions[i], i -> axes.y().position(sweep[i][k]));
        if (axes.x().labels().isEmpty()) {
            surface.line(LineStyle.of(colour, 2), path);
            return;
        }
        for (int i = 0; i < path.length; i += 2) {
            surface.fill(colour, Marker.ofClass(model.classifies() ? k : 0).at(path[i], path[i + 1], 3.2));
        }
    }

    /** The model's answers along one input, indexed by position and then by answer. */
    private double[][] sweep(Formula formula, InputRange range) {
        Input input = model.inputs().get(range.input());
        double[] values = point.clone();
        return Arrays.stream(positions(range.axis()))
                .mapToObj(u -> {
                    values[range.input()] = input.valueAt(u);
                    return formula.answer(values);
                })
                .toArray(double[][]::new);
    }

    private static double[] positions(Axis axis) {
        boolean numeric = axis.labels().isEmpty();
        double[] positions = new double[numeric ? POINTS + 1 : axis.labels().size()];
        Arrays.setAll(positions, i -> numeric ? axis.min() + axis.span() * i / POINTS : i);
        return positions;
    }

    private Axis valueAxis(List<double[][]> sweeps) {
        NumericVariable target = ((Target.Numbers) model.target()).variables().get(answer);
        DoubleStream values = sweeps.stream().flatMap(Arrays::stream).mapToDouble(answers -> answers[answer]);
        DoubleSummaryStatistics range =
                values.map(target::position).filter(Double::isFinite).summaryStatistics();
        return new Axis("", range.getMin(), range.getMax(), target.scale().log()).padded(0.06);
    }

    /** With two classes only the signal is shown, since the other probability is 1 minus it. */
    private List<Integer> shownAnswers() {
        int outputs = model.target().outputs();
        return model.classifies() ? IntStream.range(0, outputs).boxed().toList() : List.of(answer);
    }

    private int colour(Palette palette, int k) {
        return model.classifies() ? palette.ofClass(k) : palette.accent();
    }
}
