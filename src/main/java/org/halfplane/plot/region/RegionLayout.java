package org.halfplane.plot.region;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.layer.CellTiling;
import org.halfplane.plot.region.layer.NodeSegment;
import org.halfplane.plot.region.layer.PlacedPoints;
import org.halfplane.text.Formats;

/** Where everything in a drawn region plot lies, for the pointer. */
public final class RegionLayout {
    private static final double HIT_DISTANCE = 7;

    private final RegionScene scene;
    private final Slice slice;
    private final Axes axes;
    private final List<NodeSegment> segments;
    private final PlacedPoints points;
    private final Optional<CellTiling> tiling;

    RegionLayout(
            RegionScene scene,
            Slice slice,
            Axes axes,
            List<NodeSegment> segments,
            PlacedPoints points,
            Optional<CellTiling> tiling) {
        this.tiling = tiling;
        this.scene = scene;
        this.slice = slice;
        this.axes = axes;
        this.segments = scene.view().shows(ViewSettings.Layer.LINES) ? List.copyOf(segments) : List.of();
        this.points = points;
    }

    public RegionScene scene() {
        return scene;
    }

    public Slice slice() {
        return slice;
    }

    public Axes axes() {
        return axes;
    }

    public Optional<NodeSegment> segmentOf(int node) {
        return segments.stream().filter(segment -> segment.node() == node).findFirst();
    }

    public Optional<NodeSegment> segmentAt(double x, double y) {
        return segments.stream()
                .filter(segment -> segment.bounds().contains(x, y) && Math.abs(segment.offset(x, y)) <= HIT_DISTANCE)
                .min(Comparator.comparingDouble(
                        segment -> Math.abs(segment.offset(x, y)) - (segment.node() == scene.editedNode() ? 3 : 0)));
    }

    /** The axes that the data fill. */
    public Axes unzoomedAxes() {
        return new Axes(axes.box(), points.cloud.x(), points.cloud.y());
    }

    /** "v1 5.20   v2 4.10  →  signal 0.999", and the cell if cells are shown. */
    public String readout(double x, double y) {
        double[] values = slice.values(axes.u(x), axes.v(y));
        StringBuilder text = new StringBuilder();
        tiling.flatMap(cells -> cells.describe(axes.u(x), axes.v(y)))
                .ifPresent(cell -> text.append(cell).append("   ·   "));
        for (int input : new int[] {slice.x(), slice.y()}) {
            if (input != Slice.NO_INPUT) {
                text.append(slice.input(input).name())
                        .append(' ')
                        .append(slice.input(input).describe(values[input]))
                        .append("   ");
            }
        }
        double[] answers = slice.formula().answer(values);
        Target target = scene.model().target();
        int k = target instanceof Target.Numbers
                ? scene.view().answer()
                : answers.length == 2 ? 0 : slice.formula().choose(answers);
        String answer = target instanceof Target.Numbers numbers
                ? numbers.variables().get(k).describe(answers[k])
                : Formats.fixed(answers[k], 3);
        return text + "→   " + target.names().get(k) + " " + answer;
    }

    /** The table's row that is drawn here, or -1. */
    public int rowAt(double x, double y) {
        int point = scene.view().shows(ViewSettings.Layer.POINTS) ? points.at(x, y) : -1;
        return point < 0 ? -1 : points.cloud.rows()[point];
    }
}
