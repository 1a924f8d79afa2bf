package org.halfplane.plot.diagnostic;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.evaluate.ClassTotals;
import org.halfplane.evaluate.RocCurve;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** Plots the ROC or precision–recall curve beside the linear model's, with a dot at the cut. */
public record CurveFigure(
        Kind kind, RocCurve curve, @Nullable RocCurve linear, double cut) implements Figure<Axes> {
    interface Coordinate {
        double at(RocCurve curve, int step);
    }

    record Kind(String title, Axis x, Coordinate xValue, Axis y, Coordinate yValue, ToDoubleFunction<RocCurve> area) {}

    /** If {@code cut} is NaN, no dot is drawn. */
    public static CurveFigure roc(RocCurve curve, @Nullable RocCurve linear, double cut) {
        Axis x = Axis.linear("background passed", 0, 1);
        Axis y = Axis.linear("efficiency", 0, 1);
        Kind kind = new Kind("ROC", x, RocCurve::backgroundShare, y, RocCurve::signalShare, RocCurve::rocArea);
        return new CurveFigure(kind, curve, linear, cut);
    }

    /** Precision is computed as if the classes came in the {@code expected} amounts. */
    public static CurveFigure precision(RocCurve curve, @Nullable RocCurve linear, double cut, ClassTotals expected) {
        // Scale the axis without the spike of the first few rows, which would flatten a rare signal's curve.
        double highest = IntStream.rangeClosed(1, curve.steps())
                .filter(step -> curve.signalShare(step) >= (curve.backgroundShare(step) > 0 ? 0.1 : 0.5))
                .mapToDouble(step -> curve.precision(step, expected))
                .max()
                .orElse(1);
        Axis x = Axis.linear("recall (efficiency)", 0, 1);
        Axis y = Axis.linear("precision (purity)", 0, Math.min(1, 1.6 * highest));
        Coordinate precision = (of, step) -> of.precision(step, expected);
        Kind kind =
                new Kind("Precision–recall", x, RocCurve::signalShare, y, precision, of -> of.precisionArea(expected));
        return new CurveFigure(kind, curve, linear, cut);
    }

    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        Box area = ChartGrid.drawHeading(surface, surface.area(), kind.title(), "area " + area(curve));
        Axes axes = Axes.within(surface, area, kind.x(), kind.y());
        axes.drawGrid(surface);
        axes.draw(surface);
        LineStyle dashed = LineStyle.of(palette.muted(), 1.2).dash();
        surface.clipped(axes.box().inset(-1), () -> {
            if (linear != null) {
                surface.line(dashed, path(axes, linear));
            }
            surface.line(LineStyle.of(palette.accent(), 2), path(axes, curve));
        });
        if (linear != null) {
            boolean endsLow = kind.yValue().at(curve, curve.steps()) < kind.y().max() / 5;
            DiagnosticMarks.legendEntry(surface, axes.box(), endsLow, dashed, "linear " + area(linear));
        }
        if (!Double.isNaN(cut)) {
            int step = curve.step(cut);
            double up = Math.min(kind.y().max(), kind.yValue().at(curve, step));
            DiagnosticMarks.dot(
                    surface, palette.foreground(), axes.px(kind.xValue().at(curve, step)), axes.py(up));
        }
        return axes;
    }

    private String area(RocCurve of) {
        return Formats.fixed(kind.area().applyAsDouble(of), 3);
    }

    /** Skips points within half a unit of the previous one, so that the path stays short for any number of rows. */
    private double[] path(Axes axes, RocCurve of) {
        DoubleStream.Builder path = DoubleStream.builder();
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        for (int step = 0; step <= of.steps(); step++) {
            double x = axes.px(kind.xValue().at(of, step));
            double y = axes.py(Math.min(2 * kind.y().max(), kind.yValue().at(of, step)));
            if (step == of.steps() || !(Math.abs(x - lastX) + Math.abs(y - lastY) < 0.5)) {
                path.add(x).add(y);
                lastX = x;
                lastY = y;
            }
        }
        return path.build().toArray();
    }
}
