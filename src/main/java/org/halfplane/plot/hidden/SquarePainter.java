package org.halfplane.plot.hidden;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.model.NumericVariable;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Axis;
import org.halfplane.plot.Box;
import org.halfplane.plot.ColourRange;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;

/** Draws a hidden space of two nodes. With a single node, the y axis shows the true class or value. */
final class SquarePainter {
    private static final double MARGIN = 0.09;
    private static final int SHADES = 48;

    private final Surface surface;
    private final HiddenSpace space;

    private final boolean single;
    private final Axis across;
    private final Axis up;
    private final Axes axes;

    SquarePainter(Surface surface, Box area, HiddenSpace space) {
        this.surface = surface;
        this.space = space;

        single = space.nodes().size() == 1;
        across = space.axes.get(0);
        up = single ? truthAxis() : space.axes.get(1);
        double spare = single ? 0 : Math.max(0, area.width() - 1.25 * area.height()) / 2;
        // A blank title leaves room for the node's tag.
        Axis y = single ? up : up.padded(MARGIN).titled(" ");
        Axis x = across.padded(MARGIN).titled(" ");
        axes = Axes.within(surface, area.inset(0, spare, 0, spare), x, y);
    }

    private Axis truthAxis() {
        NumericVariable target = space.target;
        if (target == null) {
            return Axis.of("true class", space.model.target().names());
        }

        double low = target.position(target.min());
        double high = target.position(target.max());
        return new Axis(target.title(), low, high, target.scale().log()).padded(MARGIN / 2);
    }

    RowMarkers draw(AxisTags tags) {
        DecisionFaces boundaries = new DecisionFaces(space);
        Palette palette = surface.palette();
        NumericVariable target = space.target;
        if (target == null) {
            for (int k = 0; k < space.sums.size(); k++) {
                surface.fill(palette.region(k), path(boundaries.winningPart(OutputPlane.SQUARE, k, k)));
            }
        } else if (!single) {
            shadeLevels();
        }
        if (target != null && single) {
            OutputPlane sum = space.sums.get(0);
            double[] from = {0, height(target, sum.constant()), 0};
            double[] to = {1, height(target, sum.constant() + sum.x()), 0};
            axes.drawGrid(surface);
            surface.clipped(
                    axes.box(), () -> surface.line(LineStyle.of(palette.foreground(), 2), path(List.of(from, to))));
        } else {
            LineStyle stroke = LineStyle.of(palette.foreground(target == null ? 1 : 0.35), target == null ? 2 : 1);
            boundaries.faces(8).forEach(face -> surface.outline(stroke, path(face.polygon())));
        }
        Box box = axes.box();
        axes.draw(surface);
        surface.line(tags.lineStyle(0), axes.px(across.min()), box.bottom(), axes.px(across.max()), box.bottom());
        tags.drawName(0, box.centreX(), box.bottom() + 32);
        if (!single) {
            surface.line(tags.lineStyle(1), box.left(), axes.py(up.min()), box.left(), axes.py(up.max()));
            if (space.hasNodes()) {
                tags.drawName(1, box.left() - 44, box.centreY() - 20);
            } else {
                new Axes(box, axes.x(), axes.y().titled(up.title())).draw(surface);
            }
        }
        RowMarkers markers = new RowMarkers(space, points(), this::place);
        markers.draw(surface, box, position -> true);
        for (int corner = 0; corner < 4 && space.hasCorners(); corner++) {
            double[] at = place(RowMarkers.cornerPoint(corner));
            double inward = (corner & 1) == 0 ? 1 : -1;
            tags.drawCorner(corner, markers.countAt(corner), at[0] + inward * 76, at[1] + (corner < 2 ? 18 : -18));
        }
        return markers;
    }

    /** Each shade fills the whole area above its level, over the previous shade, so that no seams show. */
    private void shadeLevels() {
        ColourRange range = space.colourRange;
        surface.fill(surface.palette().valueRegion(0), path(OutputPlane.SQUARE));
        for (int shade = 1; shade <= SHADES; shade++) {
            double level = range.low() + (range.high() - range.low()) * (shade - 0.5) / SHADES;
            List<double[]> above = space.sums.get(0).minus(level).clip(OutputPlane.SQUARE);
            surface.fill(surface.palette().valueRegion(shade / (double) SHADES), path(above));
        }
    }

    private double[][] points() {
        SplittableRandom jitter = new SplittableRandom(0);
        NumericVariable target = space.target;
        double[][] points = space.points();
        for (int i = 0; single && i < points.length; i++) {
            int known = space.trueClass(i);
            double truth = space.scaledTruth(i);
            if (target != null) {
                points[i][1] =
                        height(target, Double.isNaN(truth) ? space.sums.get(0).at(points[i]) : truth);
            } else {
                points[i][1] =
                        ((known < 0 ? space.outputs.chosen()[i] : known) + jitter.nextDouble(0.2, 0.8)) / up.span();
            }
        }
        return points;
    }

    /** A scaled target value's share of the way up the y axis. */
    private double height(NumericVariable target, double scaled) {
        return (scaled * target.scale().spread() + target.scale().offset() - up.min()) / up.span();
    }

    private double[] place(double[] point) {
        return axes.place(across.at(point[0]), up.at(point[1]));
    }

    private double[] path(List<double[]> polygon) {
        return polygon.stream().map(this::place).flatMapToDouble(Arrays::stream).toArray();
    }
}
