package org.halfplane.plot.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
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

/** The prediction along each input while the others stay at the slice point, all on one vertical scale. */
public final class ProfileFigure implements Figure<List<ProfileFigure.Chart>> {
    private static final int POINTS = 80;
    private static final double NARROWEST = 160;
    private static final double ROW = 132;

    /** One of the model's inputs, and the range to profile it over. */
    public record InputRange(int input, Axis axis) {}

    public record Chart(Input input, Axes axes) {
        /** The input's value under the pointer, kept within the axis. */
        public double valueAt(double x) {
            double u = Math.max(axes.x().min(), Math.min(axes.x().max(), axes.u(x)));
            return input.valueAt(u);
        }
    }

    private final Model model;
    private final Formula formula;
    private final List<InputRange> inputs;
    private final double[] point;
    private final int answer;

    /** {@code answer} is the numeric target that is shown. */
    public ProfileFigure(Model model, List<InputRange> inputs, double[] point, int answer) {
        this.model = model;
        this.inputs = inputs;
        this.point = point;
        this.answer = answer;
        formula = model.formula();
    }

    public double height(double width) {
        return 44 + ROW * ChartGrid.fitting(width, NARROWEST, inputs.size()).rows();
    }

    @Override
    public List<Chart> draw(Surface surface) {
        List<String> names = model.target().names();
        double[] here = formula.answer(point);
        String reading = shownAnswers().size() > 1
                ? "predicts " + names.get(formula.choose(here))
                : classifies()
                        ? "probability of " + names.get(0) + " = " + Formats.fixed(here[0], 3)
                        : names.get(answer) + " = " + Formats.number(here[answer], 3);
        Box area = ChartGrid.drawHeading(
                surface, surface.area(), "Profiles", reading + " at the slice point · drag to move it");
        area = shownAnswers().size() > 1 ? new Legend(surface).classes(names).draw(area) : area.inset(6, 0, 0, 0);
        List<double[][]> sweeps = inputs.stream().map(this::sweep).toList();
        Axis up = classifies() ? Axis.linear("", 0, 1).padded(0.04) : valueAxis(sweeps);
        List<Box> boxes =
                ChartGrid.fitting(area.width(), NARROWEST, inputs.size()).cells(area);
        List<Chart> panels = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            InputRange along = inputs.get(i);
            Input input = model.encoding().inputs().get(along.input());
            double value = point[along.input()];
            Box box =
                    ChartGrid.drawHeading(surface, boxes.get(i).inset(0, 0, 4, 0), input.name(), input.describe(value));
            Axes axes = Axes.within(surface, box, along.axis().titled(""), up);
            axes.draw(surface);
            for (int k : shownAnswers()) {
                drawCurve(surface, axes, sweeps.get(i), k);
            }
            double at = input.position(value);
            if (at >= axes.x().min() && at <= axes.x().max()) {
                DiagnosticMarks.handle(surface, axes, at);
                shownAnswers()
                        .forEach(k -> DiagnosticMarks.dot(
                                surface, colour(surface.palette(), k), axes.px(at), height(axes, here[k])));
            }
            panels.add(new Chart(input, axes));
        }
        return panels;
    }

    private void drawCurve(Surface surface, Axes axes, double[][] sweep, int k) {
        int colour = colour(surface.palette(), k);
        double[] positions = positions(axes.x());
        double[] path = new double[2 * positions.length];
        for (int i = 0; i < positions.length; i++) {
            path[2 * i] = axes.px(positions[i]);
            path[2 * i + 1] = height(axes, sweep[i][k]);
        }
        if (axes.x().labels().isEmpty()) {
            surface.line(LineStyle.of(colour, 2), path);
            return;
        }
        for (int i = 0; i < path.length; i += 2) {
            surface.fill(colour, Marker.ofClass(classifies() ? k : 0).at(path[i], path[i + 1], 3.2));
        }
    }

    /** [position][answer]. */
    private double[][] sweep(InputRange along) {
        Input input = model.encoding().inputs().get(along.input());
        double[] values = point.clone();
        return Arrays.stream(positions(along.axis()))
                .mapToObj(u -> {
                    values[along.input()] = input.valueAt(u);
                    return formula.answer(values);
                })
                .toArray(double[][]::new);
    }

    private static double[] positions(Axis axis) {
        return axis.labels().isEmpty()
                ? IntStream.rangeClosed(0, POINTS)
                        .mapToDouble(i -> axis.min() + axis.span() * i / POINTS)
                        .toArray()
                : IntStream.range(0, axis.labels().size()).asDoubleStream().toArray();
    }

    private Axis valueAxis(List<double[][]> sweeps) {
        NumericVariable target = ((Target.Numbers) model.target()).variables().get(answer);
        DoubleSummaryStatistics range = sweeps.stream()
                .flatMap(Arrays::stream)
                .mapToDouble(answers -> target.scale().straighten(answers[answer]))
                .filter(Double::isFinite)
                .summaryStatistics();
        return new Axis("", range.getMin(), range.getMax(), target.scale().log(), List.of()).padded(0.06);
    }

    private static double height(Axes axes, double value) {
        return axes.py(axes.y().log() ? Math.log(value) : value);
    }

    /** Of two classes, the signal says it all. */
    private List<Integer> shownAnswers() {
        int answers = model.target().names().size();
        return classifies()
                ? IntStream.range(0, answers == 2 ? 1 : answers).boxed().toList()
                : List.of(answer);
    }

    private int colour(Palette palette, int k) {
        return classifies() ? palette.ofClass(k) : palette.accent();
    }

    private boolean classifies() {
        return model.target() instanceof Target.Classes;
    }
}
