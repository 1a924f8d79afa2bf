package org.halfplane.plot.region.layer;

import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;

/**
 * The visible stretch of a node's line, on the surface.
 *
 * @param onX with {@code onY}, the unit vector that points to the on side
 * @param rise how much βq grows with each unit that way
 * @param within the part of the plot in which this is the node's line
 */
public record NodeSegment(
        int node, double x1, double y1, double x2, double y2, double onX, double onY, double steepness, Box bounds) {
    /** How far along the line its two handles are. */
    private static final double[] HANDLES = {0.3, 0.7};

    private static final double HANDLE_RADIUS = 10;

    /** Empty if the line misses the box, or the node has no line in this slice. */
    static Optional<NodeSegment> of(int node, Slice.Line line, Axes axes, Box within) {
        double dx = line.a() * axes.x().span() / axes.box().width();
        double dy = -line.b() * axes.y().span() / axes.box().height();
        double rise = Math.hypot(dx, dy);
        if (!(rise > 0) || Double.isInfinite(rise)) {
            return Optional.empty();
        }
        double onX = dx / rise;
        double onY = dy / rise;
        double away = line.at(axes.u(within.centreX()), axes.v(within.centreY())) / rise;
        double footX = -away * onX;
        double footY = -away * onY;
        // The line is foot + t·(−onY, onX) about the box's centre, and each pair of sides bounds t.
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        for (double[] way : new double[][] {{footX, -onY, within.width() / 2}, {footY, onX, within.height() / 2}}) {
            if (Math.abs(way[1]) < 1e-12) {
                to = Math.abs(way[0]) > way[2] ? from : to;
            } else {
                from = Math.max(from, -way[0] / way[1] - way[2] / Math.abs(way[1]));
                to = Math.min(to, -way[0] / way[1] + way[2] / Math.abs(way[1]));
            }
        }
        double x = within.centreX() + footX;
        double y = within.centreY() + footY;
        return from < to
                ? Optional.of(new NodeSegment(
                        node, x - from * onY, y + from * onX, x - to * onY, y + to * onX, onX, onY, rise, within))
                : Optional.empty();
    }

    public double length() {
        return Math.hypot(x2 - x1, y2 - y1);
    }

    /** At this share of the way along. */
    public double x(double share) {
        return x1 + share * (x2 - x1);
    }

    public double y(double share) {
        return y1 + share * (y2 - y1);
    }

    /** Of handle 0 or 1. */
    public double handleX(int handle) {
        return x(HANDLES[handle]);
    }

    public double handleY(int handle) {
        return y(HANDLES[handle]);
    }

    /** The handle at a spot, or -1. */
    public int handleAt(double x, double y) {
        for (int handle = 0; handle < HANDLES.length; handle++) {
            if (Math.hypot(handleX(handle) - x, handleY(handle) - y) <= HANDLE_RADIUS) {
                return handle;
            }
        }
        return -1;
    }

    /** Positive on the on side. */
    public double offset(double x, double y) {
        return (x - x1) * onX + (y - y1) * onY;
    }
}
