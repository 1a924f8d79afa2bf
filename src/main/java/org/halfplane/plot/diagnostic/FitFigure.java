package org.halfplane.plot.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.AxisRange;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Legend;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Marker;
import org.halfplane.plot.MarkerPainter;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Plots predicted against observed values, or residuals, for each numeric target, with the linear model's points
 * behind. A point outside the axes is drawn as a ring at their edge.
 *
 * @param linear the linear model's predictions, on the same rows as {@code network}
 * @param selectedRow the table row to mark; negative for none
 */
public record FitFigure(
        Predictions network, @Nullable Predictions linear, GroundTruth truth, List<Kind> kinds, int selectedRow)
        implements Figure<FitFigure.Layout> {
    private static final double NARROWEST = 200;

    public enum Kind {
        PREDICTED,
        RESIDUALS
    }

    /** For each chart, the network's points as x, y pairs in the order of {@code rows}. */
    public record Layout(int[] rows, List<double[]> points) {

        /** The table's row under the pointer, or -1. */
        public int rowAt(double x, double y) {
            int nearest = -1;
            double least = 8;
            for (double[] chart : points) {
                for (int i = 0; i < rows.length; i++) {
                    double distance = Math.hypot(chart[2 * i] - x, chart[2 * i + 1] - y);
                    nearest = distance < least ? rows[i] : nearest;
                    least = Math.min(least, distance);
                }
            }
            return nearest;
        }
    }

    /** With both kinds of chart, each kind gets a row, except that one target's two charts stand side by side. */
    public ChartGrid grid(double width) {
        int targets = truth.target().names().size();
        return kinds.size() > 1
                ? new ChartGrid(targets * kinds.size(), Math.max(2, targets))
                : ChartGrid.fitting(width, NARROWEST, targets);
    }

    @Override
    public Layout draw(Surface surface) {
        Palette palette = surface.palette();
        Legend legend = new Legend(surface).marker(Marker.DOT, palette.accent(), "network");
        if (linear != null) {
            legend.marker(Marker.DIAMOND, Colours.fade(palette.muted(), 0.6), "linear regression");
        }
        Box area = legend.draw(surface.area());
        ChartGrid grid = grid(surface.area().width());
        int targets = truth.target().names().size();
        List<double[]> points = new ArrayList<>();
        for (int chart = 0; chart < grid.count(); chart++) {
            points.add(drawChart(surface, grid.cell(area, chart), kinds.get(chart / targets), chart % targets));
        }
        return new Layout(network.rows(), points);
    }

    private double[] drawChart(Surface surface, Box area, Kind kind, int target) {
        Palette palette = surface.palette();
        NumericVariable variable = ((Target.Numbers) truth.target()).variables().get(target);
        double[] both = new double[2 * network.size()];
        Arrays.setAll(both, i -> i % 2 == 0 ? observed(i / 2, target) : network.answer(i / 2, target));
        Arrays.setAll(both, i -> variable.scale().straighten(both[i]));
        Axis values = AxisRange.of(variable, both);
        Box rest = ChartGrid.drawHeading(surface, area, variable.title(), "");
        Axes axes = kind == Kind.PREDICTED
                ? Axes.within(surface, rest, values.titled("observed"), values.titled("predicted"))
                : Axes.within(surface, rest, values.titled("predicted"), residualAxis(target));
        axes.drawGrid(surface);
        if (linear != null) {
            int faint = Colours.fade(palette.muted(), 0.4);
            drawPoints(surface, axes, points(axes, linear, kind, target), Marker.DIAMOND, faint);
        }
        double[] points = points(axes, network, kind, target);
        drawPoints(surface, axes, points, Marker.DOT, Colours.fade(palette.accent(), 0.7));
        double slope = kind == Kind.PREDICTED ? 1 : 0;
        double[] ideal = axes.place(values.min(), slope * values.min(), values.max(), slope * values.max());
        surface.line(LineStyle.of(palette.foreground(), 1), ideal);
        axes.draw(surface);
        IntStream selected = IntStream.range(0, network.size()).filter(i -> network.rows()[i] == selectedRow);
        selected.forEach(
                i -> surface.ring(LineStyle.of(palette.foreground(), 1.8), points[2 * i], points[2 * i + 1], 7));
        return points;
    }

    /** An axis that is symmetric about zero, and is not stretched by the largest 2% of residuals. */
    private Axis residualAxis(int target) {
        double[] sizes = new double[network.size()];
        Arrays.setAll(sizes, i -> Math.abs(observed(i, target) - network.answer(i, target)));
        Arrays.sort(sizes);
        int last = sizes.length - 1;
        double limit = last < 0 ? 1 : Math.min(1.08 * sizes[last], 2 * sizes[last * 98 / 100]);
        return Axis.linear("residual", -limit, limit);
    }

    private double[] points(Axes axes, Predictions of, Kind kind, int target) {
        double[] points = new double[2 * of.size()];
        for (int i = 0; i < of.size(); i++) {
            double observed = observed(i, target);
            double predicted = of.answer(i, target);
            points[2 * i] = clamped(axes.x(), kind == Kind.PREDICTED ? observed : predicted);
            points[2 * i + 1] = clamped(axes.y(), kind == Kind.PREDICTED ? predicted : observed - predicted);
        }
        return axes.place(points);
    }

    private static double clamped(Axis axis, double value) {
        return axis.clamp(axis.log() ? Math.log(Math.max(0, value)) : value);
    }

    private static void drawPoints(Surface surface, Axes axes, double[] points, Marker marker, int colour) {
        int count = points.length / 2;
        double radius = Math.max(1.4, 0.8 * MarkerPainter.radiusFor(count, axes.box()));
        MarkerPainter painter = new MarkerPainter(surface, axes.box().inset(-5), radius, count);
        Box inner = axes.box().inset(1e-6);
        for (int i = 0; i < count; i++) {
            if (inner.contains(points[2 * i], points[2 * i + 1])) {
                painter.add(marker, colour, points[2 * i], points[2 * i + 1]);
            } else {
                surface.ring(LineStyle.of(colour, 1), points[2 * i], points[2 * i + 1], 3);
            }
        }
        painter.finish();
    }

    private double observed(int position, int target) {
        return truth.value(network.rows()[position], target);
    }
}
