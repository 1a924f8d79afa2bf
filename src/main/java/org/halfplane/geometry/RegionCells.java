package org.halfplane.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a rectangle into polygons along some lines. The work is done in the unit square, so the axes' scales and offsets
 * do not matter. The cuts form a binary tree, which {@link #indexAt} searches.
 */
public final class RegionCells {
    /** A corner within this share of the view from a line counts as on it, so identical lines cut no slivers. */
    private static final double ON_LINE_TOLERANCE = 1e-10;

    /**
     * A convex piece of the view in which every node stays on or stays off. Do not modify its array or set.
     *
     * @param polygon u, v pairs, anticlockwise
     * @param on the indexes of the lines that are on in this cell
     * @param share its area as a share of the view's
     */
    public record Cell(double[] polygon, BitSet on, double share, double centreU, double centreV) {
        /** A digit for each line, such as "110" if the first two of three lines are on. */
        public String code(int lines) {
            StringBuilder code = new StringBuilder(lines);
            for (int line = 0; line < lines; line++) {
                code.append(on.get(line) ? '1' : '0');
            }
            return code.toString();
        }
    }

    private sealed interface TreeNode {}

    private record Cut(double[] line, TreeNode on, TreeNode off) implements TreeNode {}

    private record Leaf(int index) implements TreeNode {}

    private final double left;
    private final double width;
    private final double bottom;
    private final double height;
    private final double[][] lines;
    private final List<Cell> cells = new ArrayList<>();
    private final TreeNode root;

    /** Cuts a patch along its first {@code count} lines. With n lines there are at most 1 + n(n + 1)/2 cells. */
    public RegionCells(Slice.Patch patch, int count) {
        left = patch.left();
        bottom = patch.bottom();
        width = patch.right() - left;
        height = patch.top() - bottom;
        lines = patch.lines().stream().limit(count).map(this::inUnitSquare).toArray(double[][]::new);
        double[] unitSquare = {0, 0, 1, 0, 1, 1, 0, 1};
        root = cut(unitSquare, IntStream.range(0, lines.length).toArray(), new BitSet());
    }

    public List<Cell> all() {
        return Collections.unmodifiableList(cells);
    }

    /** The position in {@link #all} of the cell that holds a point, or -1 if it is outside the rectangle or NaN. */
    public int indexAt(double u, double v) {
        double x = (u - left) / width;
        double y = (v - bottom) / height;
        if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
            return -1;
        }
        TreeNode part = root;
        while (part instanceof Cut cut) {
            part = distance(cut.line, x, y) > 0 ? cut.on : cut.off;
        }
        return ((Leaf) part).index;
    }

    /** Converts a line so that its sum is the distance from it. If a and b are 0, only the sign of c is kept. */
    private double[] inUnitSquare(Slice.Line line) {
        double a = line.a() * width;
        double b = line.b() * height;
        double c = Math.fma(line.a(), left, Math.fma(line.b(), bottom, line.c()));
        double length = Math.hypot(a, b);
        return length > 0 ? new double[] {a / length, b / length, c / length} : new double[] {0, 0, Math.signum(c)};
    }

    private static double distance(double[] line, double x, double y) {
        return line[0] * x + line[1] * y + line[2];
    }

    /** Cuts recursively along the {@code open} lines. Adds to {@code on} those that are on in all the polygon. */
    private TreeNode cut(double[] polygon, int[] open, BitSet on) {
        int[] crossing = new int[open.length];
        int count = 0;
        for (int line : open) {
            double least = 0;
            double most = 0;
            for (int i = 0; i < polygon.length; i += 2) {
                double distance = distance(lines[line], polygon[i], polygon[i + 1]);
                least = Math.min(least, distance);
                most = Math.max(most, distance);
            }
            if (most > ON_LINE_TOLERANCE && least < -ON_LINE_TOLERANCE) {
                crossing[count++] = line;
            } else if (most > -least) {
                on.set(line);
            }
        }
        if (count == 0) {
            cells.add(cell(polygon, on));
            return new Leaf(cells.size() - 1);
        }
        // Cut along the middle line, which keeps the tree shallow when parallel lines come in order.
        int line = crossing[count / 2];
        crossing[count / 2] = crossing[count - 1];
        int[] rest = Arrays.copyOf(crossing, count - 1);
        BitSet withLine = (BitSet) on.clone();
        withLine.set(line);
        TreeNode onSide = cut(clip(polygon, lines[line], 1), rest, withLine);
        return new Cut(lines[line], onSide, cut(clip(polygon, lines[line], -1), rest, on));
    }

    private static double[] clip(double[] polygon, double[] line, int sign) {
        double[] kept = new double[2 * polygon.length];
        int size = 0;
        for (int i = 0; i < polygon.length; i += 2) {
            int next = (i + 2) % polygon.length;
            double here = sign * distance(line, polygon[i], polygon[i + 1]);
            double there = sign * distance(line, polygon[next], polygon[next + 1]);
            if (here >= -ON_LINE_TOLERANCE) {
                kept[size++] = polygon[i];
                kept[size++] = polygon[i + 1];
            }
            if (Math.max(here, there) > ON_LINE_TOLERANCE && Math.min(here, there) < -ON_LINE_TOLERANCE) {
                double along = here / (here - there);
                kept[size++] = polygon[i] + along * (polygon[next] - polygon[i]);
                kept[size++] = polygon[i + 1] + along * (polygon[next + 1] - polygon[i + 1]);
            }
        }
        return Arrays.copyOf(kept, size);
    }

    /** Finds the area and centre from triangles at the first corner, which stays accurate for a tiny cell. */
    private Cell cell(double[] unit, BitSet on) {
        double area = 0;
        double x = 0;
        double y = 0;
        for (int i = 2; i + 2 < unit.length; i += 2) {
            double x1 = unit[i] - unit[0];
            double y1 = unit[i + 1] - unit[1];
            double x2 = unit[i + 2] - unit[0];
            double y2 = unit[i + 3] - unit[1];
            double triangle = Math.max(Double.MIN_NORMAL, (x1 * y2 - x2 * y1) / 2);
            area += triangle;
            x += triangle * (x1 + x2) / 3;
            y += triangle * (y1 + y2) / 3;
        }
        double[] polygon = new double[unit.length];
        Arrays.setAll(polygon, i -> i % 2 == 0 ? left + width * unit[i] : bottom + height * unit[i]);
        return new Cell(polygon, on, area, left + width * (unit[0] + x / area), bottom + height * (unit[1] + y / area));
    }
}
