package org.halfplane.ui.state.pointer;

import java.awt.geom.Line2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.data.Labels;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.edit.Painting.Point;

/** Paints, erases and relabels the points around the pointer. Positions are the region figure's. */
public final class Brush {
    public static final double RADIUS = 18;

    /** How far the pointer goes between two sprays. */
    static final double SPACING = RADIUS / 3;

    private final Workbench bench;
    private final StringProperty label = new SimpleStringProperty("");
    private final SplittableRandom spray = new SplittableRandom(1);

    Brush(Workbench bench) {
        this.bench = bench;
    }

    /** The class that is painted, or the value of a numeric target. */
    public StringProperty labelProperty() {
        return label;
    }

    /** Covers the pointer's whole path since the last dab, however fast it went. */
    void dab(PlotPointer.Tool tool, RegionLayout layout, Line2D path) {
        boolean numeric = layout.scene().model().target() instanceof Target.Numbers;
        if (tool != PlotPointer.Tool.ERASE
                && (label.get().isBlank() || (numeric && Double.isNaN(Labels.number(label.get()))))) {
            bench.messages().tell(numeric ? "Type the value to paint." : "Choose the class to paint.");
            return;
        }
        Workspace before = bench.workspace();
        bench.drag(tool.title(), now -> {
            Workspace painted = Painting.change(now, points -> switch (tool) {
                case ERASE ->
                    points.stream()
                            .filter(point -> !isUnder(point, layout, path))
                            .toList();
                case RELABEL ->
                    points.stream()
                            .map(point -> isUnder(point, layout, path)
                                    ? new Point(point.first(), point.second(), label.get())
                                    : point)
                            .toList();
                default -> add(points, layout, path);
            });
            // The axes would otherwise follow the points, and slide away under the pointer.
            ViewSettings.Zoom fixed = ViewActions.frame(layout.axes());
            return painted == now ? now : painted.withView(painted.view().zoomed(fixed));
        });
        if (bench.workspace().table() != before.table()) {
            bench.retraining().afterPainting();
        }
    }

    /** A press puts one point exactly under the pointer, and a drag sprays. */
    private List<Point> add(List<Point> points, RegionLayout layout, Line2D path) {
        List<Point> more = new ArrayList<>(points);
        Slice slice = layout.slice();
        double length = path.getP1().distance(path.getP2());
        int count = length == 0 ? 1 : (int) Math.ceil(length / SPACING);
        double scatter = length == 0 ? 0 : RADIUS / 2;
        for (int i = 1; i <= count; i++) {
            double px = path.getX1() + (path.getX2() - path.getX1()) * i / count + scatter * spray.nextGaussian();
            double py = path.getY1() + (path.getY2() - path.getY1()) * i / count + scatter * spray.nextGaussian();
            if (layout.axes().box().contains(px, py)) {
                double[] values =
                        slice.values(layout.axes().u(px), layout.axes().v(py));
                double[] beside =
                        slice.values(layout.axes().u(px + 0.5), layout.axes().v(py + 0.5));
                more.add(new Point(
                        round(values[0], beside[0]),
                        round(values[1], beside[1]),
                        label.get().strip()));
            }
        }
        return more;
    }

    /** To no more decimals than it takes to tell the value from its neighbour on screen. */
    private static double round(double value, double neighbour) {
        int decimals = (int) Math.min(300, Math.ceil(-Math.log10(Math.abs(value - neighbour))));
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    private static boolean isUnder(Point point, RegionLayout layout, Line2D path) {
        Slice slice = layout.slice();
        double[] values = {point.first(), point.second()};
        double px = layout.axes().px(slice.input(slice.x()).position(values[slice.x()]));
        double py = layout.axes().py(slice.input(slice.y()).position(values[slice.y()]));
        return path.ptSegDist(px, py) <= RADIUS;
    }
}
