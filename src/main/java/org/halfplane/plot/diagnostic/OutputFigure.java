package org.halfplane.plot.diagnostic;

import static org.halfplane.evaluate.OutputHistogram.BINS;

import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.evaluate.ClassSeparation;
import org.halfplane.evaluate.OutputHistogram;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Legend;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Marker;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;

/**
 * Histograms of the output for each class: bars for training rows, and points with error bars for held-out rows.
 *
 * @param cut NaN if there are more than two classes
 */
public record OutputFigure(ClassSeparation separation, double cut) implements Figure<Axes> {
    /** If a bin is taller than this, the axis is logarithmic, so that the other bins stay visible. */
    private static final double TALLEST_LINEAR_BIN = 0.4;

    private static final double LEAST_LOGGED = 0.001;

    @Override
    public Axes draw(Surface surface) {
        Palette palette = surface.palette();
        List<ClassSeparation.Side> sides = List.of(separation.signal(), separation.background());
        int own = separation.signalClass();
        int[] colours = {palette.ofClass(own), Double.isNaN(cut) ? palette.muted() : palette.ofClass(1)};
        Marker[] markers = {Marker.ofClass(own), Marker.ofClass(own + 1)};
        Box area = ChartGrid.drawHeading(surface, surface.area(), "Output", "bars: training rows · points: held out");
        area = new Legend(surface)
                .marker(markers[0], colours[0], sides.get(0).name())
                .marker(markers[1], colours[1], sides.get(1).name())
                .draw(area);
        double peak = Math.max(peak(separation.signal()), peak(separation.background()));
        Axis shares = peak > TALLEST_LINEAR_BIN
                ? Axis.logarithmic("share", LEAST_LOGGED, 1.3)
                : Axis.linear("share", 0, 1.05 * peak);
        Axis outputs = Axis.linear("probability of " + sides.get(0).name(), 0, 1);
        Axes axes = Axes.within(surface, area, outputs, shares);
        surface.clipped(axes.box(), () -> {
            for (int side = 1; side >= 0; side--) {
                drawBars(surface, axes, sides.get(side).training(), colours[side]);
            }
            for (int side = 1; side >= 0; side--) {
                drawPoints(surface, axes, sides.get(side).heldOut(), markers[side], colours[side]);
            }
        });
        axes.draw(surface);
        if (!Double.isNaN(cut)) {
            DiagnosticMarks.handle(surface, axes, cut);
        }
        return axes;
    }

    private static double peak(ClassSeparation.Side side) {
        OutputHistogram heldOut = side.heldOut();
        return IntStream.range(0, BINS)
                .mapToDouble(bin -> Math.max(side.training().share(bin), heldOut.share(bin) + heldOut.error(bin)))
                .max()
                .orElseThrow();
    }

    private static void drawBars(Surface surface, Axes axes, OutputHistogram histogram, int colour) {
        double[] outline = new double[4 * (BINS + 1)];
        for (int edge = 0; edge <= BINS; edge++) {
            outline[4 * edge] = axes.px((double) edge / BINS);
            outline[4 * edge + 1] = height(axes, edge == 0 ? 0 : histogram.share(edge - 1));
            outline[4 * edge + 2] = outline[4 * edge];
            outline[4 * edge + 3] = height(axes, edge == BINS ? 0 : histogram.share(edge));
        }
        surface.fill(Colours.fade(colour, 0.22), outline);
        surface.line(LineStyle.of(Colours.fade(colour, 0.7), 1), outline);
    }

    private static void drawPoints(Surface surface, Axes axes, OutputHistogram histogram, Marker marker, int colour) {
        for (int bin = 0; bin < BINS; bin++) {
            double share = histogram.share(bin);
            double error = histogram.error(bin);
            double x = axes.px((bin + 0.5) / BINS);
            if (error > 0) {
                surface.line(LineStyle.of(colour, 1), x, height(axes, share - error), x, height(axes, share + error));
                surface.fill(colour, marker.at(x, height(axes, share), 2.6));
            }
        }
    }

    /** The y of a share on the surface. An empty bin is placed just below the frame, where it is clipped. */
    private static double height(Axes axes, double share) {
        double y = axes.py(axes.y().position(share));
        return share > 0 ? Math.min(y, axes.box().bottom() + 1) : axes.box().bottom() + 1;
    }
}
