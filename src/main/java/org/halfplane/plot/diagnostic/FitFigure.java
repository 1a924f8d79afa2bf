package org.halfplane.plot.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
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
 * Predicted against observed, and residuals, for each numeric target, over the linear model's. A point that is off
 * its axes is drawn as a ring at their edge.
 *
 * @param linear on the same rows as {@code network}
 * @param marked a row of the table to mark; negative for none
 */
public record FitFigure(
        Predictions network, @Nullable Predictions linear, GroundTruth truth, List<Kind> kinds, int selectedRow)
        implements Figure<FitFigure.Layout> {
    private static final double NARROWEST = 200;

    public enum Kind {
        PREDICTED,
        RESIDUALS
    }

    /** For each panel, the network's points as x, y pairs in the order of {@code rows}. */
    public static final class Layout {
        private final int[] rows;
        private final List<double[]> points = new ArrayList<>();

        private Layout(int[] rows) {
            this.rows = rows;
        }

        /** The table's row under the pointer, or -1. */
        public int rowAt(double x, double y) {
            int nearest = -1;
            double least = 8;
            for (double[] panel : points) {
                for (int i = 0; i < rows.length; i++) {
                    double distance = Math.hypot(panel[2 * i] - x, panel[2 * i + 1] - y);
                    nearest = distance < least ? rows[i] : nearest;
                    least = Math.min(least, distance);
                }
            }
            return nearest;
        }
    }

    /** Each kind of one or two targets makes a row of its own. */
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
        List<Box> boxes = grid(surface.area().width()).cells(legend.draw(surface.area()));
        int targets = truth.target().names().size();
        Layout layout = new Layout(network.rows());
        for (int panel = 0; panel < boxes.size(); panel++) {
            layout.points.add(drawChart(surface, boxes.get(panel), kinds.get(panel / targets), panel % targets));
        }
        return layout;
    }

    private double[] drawChart(Surface surface, Box area, Kind kind, int target) {
        Palette palette = surface.palette();
        NumericVariable quantity = ((Target.Numbers) truth.target()).variables().get(target);
        double[] both = IntStream.range(0, network.size())
                .boxed()
                .flatMapToDouble(i -> DoubleStream.of(observed(i, target), network.answer(i, target)))
                .map(quantity.scale()::straighten)
                .toArray();
        Axis values = AxisRange.of(quantity, both);
        Box rest = ChartGrid.drawHeading(surface, area, quantity.title(), "");
        Axes axes = kind == Kind.PREDICTED
                ? Axes.within(surface, rest, values.titled("observed"), values.titled("predicted"))
                : Axes.within(surface, rest, values.titled("predicted"), residualAxis(target));
        axes.drawGrid(surface);
        if (linear != null) {
            drawPoints(
                    surface,
                    axes,
                    points(axes, linear, kind, target),
                    Marker.DIAMOND,
                    Colours.fade(palette.muted(), 0.4));
        }
        double[] points = points(axes, network, kind, target);
        drawPoints(surface, axes, points, Marker.DOT, Colours.fade(palette.accent(), 0.7));
        double slope = kind == Kind.PREDICTED ? 1 : 0;
        surface.line(
                LineStyle.of(palette.foreground(), 1),
                axes.place(values.min(), slope * values.min(), values.max(), slope * values.max()));
        axes.draw(surface);
        IntStream.range(0, network.size())
                .filter(i -> network.rows()[i] == selectedRow)
                .forEach(i ->
                        surface.ring(LineStyle.of(palette.foreground(), 1.8), points[2 * i], points[2 * i + 1], 7));
        return points;
    }

    /** Even about zero, and not stretched by the worst few. */
    private Axis residualAxis(int target) {
        double[] sizes = IntStream.range(0, network.size())
                .mapToDouble(i -> Math.abs(observed(i, target) - network.answer(i, target)))
                .sorted()
                .toArray();
        double reach = sizes.length == 0
                ? 1
                : Math.min(1.08 * sizes[sizes.length - 1], 2 * sizes[(sizes.length - 1) * 98 / 100]);
        return Axis.linear("residual", -reach, reach);
    }

    private double[] points(Axes axes, Predictions of, Kind kind, int target) {
        double[] points = new double[2 * of.size()];
        for (int i = 0; i < of.size(); i++) {
            double observed = observed(i, target);
            double predicted = of.answer(i, target);
            points[2 * i] = within(axes.x(), kind == Kind.PREDICTED ? observed : predicted);
            points[2 * i + 1] = within(axes.y(), kind == Kind.PREDICTED ? predicted : observed - predicted);
        }
        return axes.place(points);
    }

    private static double within(Axis axis, double value) {
        return Math.max(axis.min(), Math.min(axis.max(), axis.log() ? Math.log(Math.max(0, value)) : value));
    }

    private static void drawPoints(Surface surface, Axes axes, double[] points, Marker marker, int colour) {
        int count = points.length / 2;
        double radius = Math.max(1.4, 0.8 * MarkerPainter.radiusFor(count, axes.box()));
        MarkerPainter scatter = new MarkerPainter(surface, axes.box().inset(-5), radius, count);
        Box inner = axes.box().inset(1e-6);
        for (int i = 0; i < count; i++) {
            if (inner.contains(points[2 * i], points[2 * i + 1])) {
                scatter.add(marker, colour, points[2 * i], points[2 * i + 1]);
            } else {
                surface.ring(LineStyle.of(colour, 1), points[2 * i], points[2 * i + 1], 3);
            }
        }
        scatter.finish();
    }

    private double observed(int position, int target) {
        return truth.value(network.rows()[position], target);
    }
}
