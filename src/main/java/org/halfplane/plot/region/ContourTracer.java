package org.halfplane.plot.region;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Traces the borders between a field's zones, as paths in pixels. An <em>edge</em> joins a pixel to its neighbour on
 * the right (index 2·pixel) or below (2·pixel + 1). The two pixels' margins locate the border along the edge.
 */
final class ContourTracer {
    /** {@code zone} is the higher of the two zones that the contour separates. */
    record Contour(int zone, double[] path) {}

    private final OutputField field;
    private final int width;
    private final BitSet seen = new BitSet();

    private ContourTracer(OutputField field) {
        this.field = field;
        width = field.width;
    }

    /** Traces every border. The paths are simplified, but stay within {@code slack} pixels of it. */
    static List<Contour> of(OutputField field, double slack) {
        ContourTracer tracer = new ContourTracer(field);
        List<Contour> contours = new ArrayList<>();
        int width = field.width;
        for (int row = 0; row < field.height; row++) {
            int first = row * width;
            tracer.scan(first, first + width - 1, 1, slack, contours);
            if (row + 1 < field.height) {
                tracer.scan(first, first + width, width, slack, contours);
            }
        }
        return contours;
    }

    private void scan(int from, int to, int apart, double slack, List<Contour> contours) {
        byte[] zones = field.zones;
        for (int at = from; at < to; at++) {
            int skip = Arrays.mismatch(zones, at, to, zones, at + apart, to + apart);
            if (skip < 0) {
                return;
            }
            at += skip;
            int edge = 2 * at + (apart == 1 && width > 1 ? 0 : 1);
            if (!seen.get(edge)) {
                contours.add(new Contour(
                        Math.max(zones[at] & 0xFF, zones[at + apart] & 0xFF), simplify(trace(edge), slack)));
            }
        }
    }

    private double[] trace(int edge) {
        int column = edge / 2 % width;
        int row = edge / 2 / width;
        double[] back = follow(edge, column - edge % 2, row - (1 - edge % 2));
        double[] forth = follow(edge, column, row);
        double[] path = new double[back.length + forth.length - 2];
        for (int i = 0; i < back.length; i += 2) {
            System.arraycopy(back, back.length - 2 - i, path, i, 2);
        }
        System.arraycopy(forth, 2, path, back.length, forth.length - 2);
        return path;
    }

    /** Follows a border from an edge into the 2 × 2 square with this top left pixel, until it ends or branches. */
    private double[] follow(int start, int firstColumn, int firstRow) {
        DoubleStream.Builder path = DoubleStream.builder();
        int edge = start;
        int column = firstColumn;
        int row = firstRow;
        addCrossing(edge, path);
        while (column >= 0 && row >= 0 && column < width - 1 && row < field.height - 1) {
            int corner = 2 * (row * width + column);
            int exits = 0;
            int side = 0;
            for (int s = 0; s < 4; s++) {
                if (sideOf(corner, s) != edge && isBorder(sideOf(corner, s))) {
                    exits++;
                    side = s;
                }
            }
            if (exits != 1) {
                path.add(column + 1).add(row + 1);
                break;
            }
            edge = sideOf(corner, side);
            boolean met = seen.get(edge);
            addCrossing(edge, path);
            if (met) {
                break;
            }
            column += side == 1 ? -1 : side == 3 ? 1 : 0;
            row += side == 0 ? -1 : side == 2 ? 1 : 0;
        }
        return path.build().toArray();
    }

    /** The edge on one side of a square. Sides 0 to 3 are top, left, bottom and right. */
    private int sideOf(int corner, int side) {
        return corner + (side < 2 ? side : side == 2 ? 2 * width : 3);
    }

    private int farPixel(int edge) {
        return edge / 2 + (edge % 2 == 0 ? 1 : width);
    }

    private boolean isBorder(int edge) {
        return field.zones[edge / 2] != field.zones[farPixel(edge)];
    }

    private void addCrossing(int edge, DoubleStream.Builder path) {
        seen.set(edge);
        double near = field.margins[edge / 2];
        double share = near / (near + field.margins[farPixel(edge)]);
        double along = Double.isNaN(share) ? 0.5 : share;
        int row = edge / 2 / width;
        path.add(edge / 2 % width + 0.5 + (edge % 2 == 0 ? along : 0)).add(row + 0.5 + (edge % 2 == 0 ? 0 : along));
    }

    /** Douglas–Peucker simplification: keeps only the points that a straight line misses by more than {@code slack}. */
    private static double[] simplify(double[] path, double slack) {
        DoubleStream.Builder kept = DoubleStream.builder().add(path[0]).add(path[1]);
        int[] ends = new int[path.length / 2 + 1];
        int depth = 0;
        ends[0] = path.length - 2;
        for (int from = 0; depth >= 0; ) {
            int to = ends[depth];
            double dx = path[to] - path[from];
            double dy = path[to + 1] - path[from + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            int worst = -1;
            double most = slack;
            for (int i = from + 2; i < to; i += 2) {
                double x = path[i] - path[from];
                double y = path[i + 1] - path[from + 1];
                double miss = length < 1 ? Math.abs(x) + Math.abs(y) : Math.abs(x * dy - y * dx) / length;
                if (miss > most) {
                    most = miss;
                    worst = i;
                }
            }
            if (worst < 0) {
                kept.add(path[to]).add(path[to + 1]);
                from = to;
                depth--;
            } else {
                ends[++depth] = worst;
            }
        }
        return kept.build().toArray();
    }
}
