package org.halfplane.plot.diagnostic;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.evaluate.ClassTotals;
import org.halfplane.evaluate.CutSelection;
import org.halfplane.evaluate.CutYields;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Legend;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;

/** Plots S/√(S+B) against the cut: with an error band for {@code shown}, and as a thin line for {@code others}. */
public record SignificanceFigure(CutYields shown, CutYields others, boolean onHeldOut, ClassTotals expected, double cut)
        implements Figure<Axes> {
    private static final int CUTS = 200;

    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        LineStyle own = LineStyle.of(palette.accent(), 2);
        LineStyle other = LineStyle.of(palette.muted(), 1.2);
        List<CutSelection> sweep = sweep(shown);
        List<CutSelection> otherSweep = sweep(others);
        int reliableCuts = (int) IntStream.rangeClosed(0, CUTS)
                .takeWhile(i -> shown.isReliable((double) i / CUTS, expected))
                .count();
        Box area = ChartGrid.drawHeading(
                surface, surface.area(), "S/√(S+B)", reliableCuts < 0.99 * CUTS ? "grey: too few rows to trust" : "");
        Legend legend = new Legend(surface).line(own, onHeldOut ? "held out" : "training");
        if (others.curve().steps() > 0) {
            legend.line(other, onHeldOut ? "training" : "held out");
        }
        List<CutSelection> reliable = sweep.subList(0, Math.max(1, reliableCuts));
        DoubleStream tops = reliable.stream().mapToDouble(at -> at.significance() + at.significanceError());
        double highest = tops.filter(Double::isFinite).max().orElse(1);
        Axes axes =
                Axes.within(surface, legend.draw(area), Axis.linear("cut", 0, 1), Axis.linear("", 0, 1.2 * highest));
        Box box = axes.box();
        axes.drawGrid(surface);
        surface.clipped(box, () -> {
            double from = axes.px((double) reliableCuts / CUTS);
            surface.fill(
                    Colours.fade(palette.muted(), 0.16), new Box(from, box.top(), box.right() - from, box.height()));
            surface.fill(Colours.fade(palette.accent(), 0.18), band(axes, sweep));
            surface.line(other, line(axes, otherSweep));
            surface.line(own, line(axes, sweep));
        });
        axes.draw(surface);
        DiagnosticMarks.handle(surface, axes, cut);
        double here = shown.at(cut, expected).significance();
        DiagnosticMarks.dot(
                surface, palette.foreground(), axes.px(cut), Math.max(box.top(), axes.py(Math.max(0, here))));
        return axes;
    }

    private List<CutSelection> sweep(CutYields yields) {
        return IntStream.rangeClosed(0, CUTS)
                .mapToObj(i -> yields.at((double) i / CUTS, expected))
                .toList();
    }

    private static double[] line(Axes axes, List<CutSelection> sweep) {
        return axes.path(sweep.size(), i -> (double) i / CUTS, i -> sweep.get(i).significance());
    }

    /** The error band as a polygon: left to right along its top edge, then back along its bottom edge. */
    private static double[] band(Axes axes, List<CutSelection> sweep) {
        double[] path = new double[4 * sweep.size()];
        for (int point = 0; point < 2 * sweep.size(); point++) {
            boolean top = point < sweep.size();
            int i = top ? point : 2 * sweep.size() - 1 - point;
            double edge =
                    sweep.get(i).significance() + (top ? 1 : -1) * sweep.get(i).significanceError();
            path[2 * point] = (double) i / CUTS;
            path[2 * point + 1] = Double.isFinite(edge) ? edge : 0;
        }
        return axes.place(path);
    }
}
