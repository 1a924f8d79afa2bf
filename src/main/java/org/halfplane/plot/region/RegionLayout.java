package org.halfplane.plot.region;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.Formats;

/** Where everything in a region plot was drawn, for hit-testing. {@code segments} is empty if lines are hidden. */
public record RegionLayout(
        RegionScene scene,
        Slice slice,
        Axes axes,
        List<NodeSegment> segments,
        PlacedPoints points,
        Optional<CellTiling> tiling) {
    private static final double HIT_DISTANCE = 7;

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

    /** Describes a point, as in "v1 5.20   v2 4.10  →  signal 0.999", after its cell if cells are shown. */
    public String readout(double x, double y) {
        double[] values = slice.values(axes.u(x), axes.v(y));
        StringBuilder text = new StringBuilder();
        tiling.flatMap(cells -> cells.describe(axes.u(x), axes.v(y)))
                .ifPresent(cell -> text.append(cell).append("   ·   "));
        for (int input : new int[] {slice.x(), slice.y()}) {
            if (input != Slice.NO_INPUT) {
                text.append(slice.input(input).name() + " " + slice.input(input).describe(values[input]) + "   ");
            }
        }
        double[] answers = slice.formula().answer(values);
        Target target = scene.model().target();
        if (target instanceof Target.Numbers numbers) {
            int k = scene.view().answer();
            return text + "→   " + target.names().get(k) + " "
                    + numbers.variables().get(k).describe(answers[k]);
        }
        int k = answers.length == 2 ? 0 : slice.formula().choose(answers);
        return text + "→   " + target.names().get(k) + " " + Formats.fixed(answers[k], 3);
    }

    /** The table's row that is drawn here, or -1. */
    public int rowAt(double x, double y) {
        int point = scene.view().shows(ViewSettings.Layer.POINTS) ? points.at(x, y) : -1;
        return point < 0 ? -1 : points.cloud.rows()[point];
    }
}
