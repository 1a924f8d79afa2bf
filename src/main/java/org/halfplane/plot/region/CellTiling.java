package org.halfplane.plot.region;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.geometry.RegionCells;
import org.halfplane.geometry.RegionCells.Cell;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/** The cells that the lines cut from the view, each with its on/off code and the points that lie in it. */
final class CellTiling {
    /** Only this many lines are used. With more, the cells would be too small to see. */
    private static final int MOST_LINES = 64;

    private static final int LONGEST_CODE = 12;

    /** Per cell: {@code counts} of points by class (unknown last), and the {@code sum} of their scaled target. */
    private record PatchCells(RegionCells cells, int[][] counts, double[] sum) {}

    private final List<PatchCells> patches = new ArrayList<>();
    private final Target target;
    private final int answer;
    private final int lines;

    CellTiling(Slice slice, Axes axes, PointCloud cloud, int answer) {
        target = slice.model().target();
        this.answer = answer;
        lines = Math.min(MOST_LINES, slice.model().network().hidden());
        int classes = target instanceof Target.Classes ? target.names().size() : 0;
        for (Slice.Patch patch : axes.patches(slice)) {
            RegionCells cells = new RegionCells(patch, lines);
            int count = cells.all().size();
            PatchCells part = new PatchCells(cells, new int[count][classes + 1], new double[count]);
            for (int i = 0; i < cloud.size(); i++) {
                int cell = cells.indexAt(cloud.u()[i], cloud.v()[i]);
                if (cell >= 0) {
                    part.counts()[cell][cloud.classes()[i] < 0 ? classes : cloud.classes()[i]]++;
                    part.sum()[cell] += classes == 0 ? cloud.scaledTargets()[i] : 0;
                }
            }
            patches.add(part);
        }
    }

    void drawCells(Surface surface, Axes axes) {
        Palette palette = surface.palette();
        for (PatchCells part : patches) {
            for (Cell cell : part.cells().all()) {
                double[] polygon = axes.place(cell.polygon());
                // Neighbouring cells differ in one node, so shading by parity gives a chessboard pattern.
                if (cell.on().cardinality() % 2 == 0) {
                    surface.fill(palette.foreground(0.06), polygon);
                }
                surface.outline(LineStyle.of(palette.foreground(0.25), 0.7), polygon);
            }
        }
    }

    /** Labels each cell that is large enough, and returns the labels' boxes. */
    List<Box> drawLabels(Surface surface, Axes axes) {
        Palette palette = surface.palette();
        TextStyle code = surface.plainText().bolded().centred();
        TextStyle small = surface.mutedText().sized(10.5).centred();
        List<Box> taken = new ArrayList<>();
        Box plot = axes.box();
        for (PatchCells part : patches) {
            for (int c = 0; c < part.counts().length; c++) {
                Cell cell = part.cells().all().get(c);
                if (cell.share() * plot.width() * plot.height() / patches.size() < 1_800) {
                    continue;
                }
                int[] counts = part.counts()[c];
                int total = Arrays.stream(counts).sum();
                String text =
                        lines <= LONGEST_CODE ? cell.code(lines) : cell.on().cardinality() + " on";
                double width =
                        Math.max(surface.width(code, text), surface.width(small, Formats.count(total, "row"))) + 12;
                double x = plot.clampX(axes.px(cell.centreU()), width / 2);
                Box box = Box.around(x, plot.clampY(axes.py(cell.centreV()), 20), width, 40);
                if (taken.stream().anyMatch(box::overlaps)) {
                    continue;
                }
                taken.add(box);
                surface.labelBackground(0.9, box, 5);
                surface.text(code, text, box.centreX(), box.top() + 10);
                surface.text(small, Formats.count(total, "row"), box.centreX(), box.top() + 23);
                double left = box.left() + 6;
                for (int k = 0; k < counts.length - 1 && total > 0; k++) {
                    double share = (width - 12) * counts[k] / total;
                    surface.fill(palette.ofClass(k), new Box(left, box.top() + 32, share, 4));
                    left += share;
                }
            }
        }
        return taken;
    }

    /** Describes the cell at a position, as in "cell 110: 120 rows, 3 signal, 117 background". */
    Optional<String> describe(double u, double v) {
        for (PatchCells part : patches) {
            int cell = part.cells().indexAt(u, v);
            if (cell >= 0) {
                Cell found = part.cells().all().get(cell);
                List<String> on = found.on().stream().mapToObj(Model::nodeName).toList();
                String code = lines <= 2 * LONGEST_CODE ? found.code(lines) : Formats.list(on, 4) + " on";
                return Optional.of("cell " + code + ": " + describeRows(part.counts()[cell], part.sum()[cell]));
            }
        }
        return Optional.empty();
    }

    private String describeRows(int[] counts, double scaledSum) {
        int total = Arrays.stream(counts).sum();
        String rows = Formats.count(total, "row");
        if (target instanceof Target.Numbers numbers && total > 0) {
            NumericVariable shown = numbers.variables().get(answer);
            return rows + ", typically " + shown.describe(shown.scale().undo(scaledSum / total));
        }
        List<String> names = target.names();
        IntStream present = IntStream.range(0, counts.length - 1).filter(k -> counts[k] > 0);
        Stream<String> parts = present.limit(6).mapToObj(k -> ", " + Formats.count(counts[k]) + " " + names.get(k));
        return rows + parts.collect(Collectors.joining());
    }
}
