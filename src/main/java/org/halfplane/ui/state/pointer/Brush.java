package org.halfplane.ui.state.pointer;

import java.awt.geom.Line2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.data.Labels;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.edit.Painting.Point;

/**
 * Paints, erases and relabels the points around the pointer. Positions are in the region figure's units. The table is
 * rebuilt in the background, and the dabs that arrive meanwhile are applied together afterwards.
 */
public final class Brush {
    public static final double RADIUS = 18;

    /** How far the pointer moves between two dabs. */
    static final double SPACING = RADIUS / 3;

    /** One touch of the brush. A stroke, from pressing the button to releasing it, is one step to undo. */
    private record Dab(
            PlotPointer.Tool tool, Axes axes, boolean startsStroke, Function<List<Point>, List<Point>> change) {}

    private final WorkspaceEditor editor;
    private final Messages messages;
    private final LatestJob runner;
    private final List<Dab> pending = new ArrayList<>();
    private final StringProperty label = new SimpleStringProperty("");
    private final SplittableRandom spray = new SplittableRandom(1);

    public Brush(WorkspaceEditor editor, BackgroundTasks tasks, Messages messages) {
        this.editor = editor;
        this.messages = messages;
        runner = tasks.latestJob(thrown -> {
            pending.clear();
            messages.report(thrown);
        });
    }

    /** The class that is painted, or the value of a numeric target. */
    public StringProperty labelProperty() {
        return label;
    }

    /** Covers the pointer's whole path since the last dab, however fast it went. A path of no length starts a stroke. */
    void dab(PlotPointer.Tool tool, RegionLayout layout, Line2D path) {
        boolean numeric = layout.scene().model().target() instanceof Target.Numbers;
        String text = label.get().strip();
        if (!Painting.suits(layout.scene().model())) {
            return;
        } else if (tool != PlotPointer.Tool.ERASE
                && (text.isEmpty() || (numeric && Double.isNaN(Labels.number(text))))) {
            messages.tell(numeric ? "Type the value to paint." : "Choose the class to paint.");
            return;
        }
        List<Point> added = tool == PlotPointer.Tool.PAINT ? spray(layout, path, text) : List.of();
        Function<List<Point>, List<Point>> change = points -> switch (tool) {
            case ERASE ->
                points.stream().filter(point -> !isUnder(point, layout, path)).toList();
            case RELABEL ->
                points.stream()
                        .map(point ->
                                isUnder(point, layout, path) ? new Point(point.first(), point.second(), text) : point)
                        .toList();
            default -> Stream.concat(points.stream(), added.stream()).toList();
        };
        pending.add(new Dab(tool, layout.axes(), path.getP1().equals(path.getP2()), change));
        if (pending.size() == 1) {
            paintPending();
        }
    }

    /** Paints the waiting dabs of the oldest stroke. */
    private void paintPending() {
        Workspace from = editor.workspace();
        int later = (int)
                pending.stream().skip(1).takeWhile(dab -> !dab.startsStroke()).count();
        List<Dab> dabs = List.copyOf(pending.subList(0, 1 + later));
        var changes = dabs.stream().map(Dab::change).reduce(Function.identity(), Function::andThen);
        runner.submit(progress -> Painting.change(from, changes::apply), painted -> show(from, painted, dabs));
    }

    private void show(Workspace from, Workspace painted, List<Dab> dabs) {
        Workspace now = editor.workspace();
        List<String> inputs = from.model().encoding().names();
        if (now.table() != from.table() || !now.model().encoding().names().equals(inputs)) {
            // The points or axes that the user aimed at are gone, after an undo for example.
            pending.clear();
        } else if (!isEditedSince(from, now)) {
            Dab first = dabs.get(0);
            if (first.startsStroke()) {
                editor.endDrag();
            }
            // Fix the zoom, or the axes would follow the points and slide away under the pointer.
            ViewSettings view = now.view().zoomed(ViewActions.zoomOf(first.axes()));
            editor.drag(first.tool().title(), current -> painted == from ? current : painted.withView(view));
            pending.subList(0, dabs.size()).clear();
        }
        if (!pending.isEmpty()) {
            paintPending();
        }
    }

    /** If so, the dabs are painted again on top of the edit. The progress of a fit is not an edit. */
    private static boolean isEditedSince(Workspace from, Workspace now) {
        return !now.recipe().equals(from.recipe())
                || now.model().cut() != from.model().cut()
                || (now.byHand() && !now.model().equals(from.model()));
    }

    /** A press puts one point exactly under the pointer, and a drag scatters points along its path. */
    private List<Point> spray(RegionLayout layout, Line2D path, String text) {
        Axes axes = layout.axes();
        List<Point> points = new ArrayList<>();
        Slice slice = layout.slice();
        double length = path.getP1().distance(path.getP2());
        int count = length == 0 ? 1 : (int) Math.ceil(length / SPACING);
        double scatter = length == 0 ? 0 : RADIUS / 2;
        for (int i = 1; i <= count; i++) {
            double px = path.getX1() + (path.getX2() - path.getX1()) * i / count + scatter * spray.nextGaussian();
            double py = path.getY1() + (path.getY2() - path.getY1()) * i / count + scatter * spray.nextGaussian();
            if (axes.box().contains(px, py)) {
                double[] values = slice.values(axes.u(px), axes.v(py));
                double[] beside = slice.values(axes.u(px + 0.5), axes.v(py + 0.5));
                points.add(new Point(round(values[0], beside[0]), round(values[1], beside[1]), text));
            }
        }
        return points;
    }

    /** Rounds to the fewest decimals that still tell the value from its neighbour on screen. */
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
