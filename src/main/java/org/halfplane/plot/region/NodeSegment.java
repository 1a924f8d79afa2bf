package org.halfplane.plot.region;

import java.util.Optional;
import org.halfplane.geometry.Slice;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;

/**
 * The visible part of a node's line, in surface coordinates.
 *
 * @param onX with {@code onY}, the unit vector that points to the on side
 * @param steepness how much βq grows per layout unit in that direction
 * @param bounds the part of the plot where this line applies: all of it, or one category's band
 */
public record NodeSegment(
        int node, double x1, double y1, double x2, double y2, double onX, double onY, double steepness, Box bounds) {
    /** The two drag handles' places, as shares of the segment's length. */
    private static final double[] HANDLES = {0.3, 0.7};

    private static final double HANDLE_RADIUS = 10;

    /** Empty if the line misses the box, or the node has no line in this slice. */
    static Optional<NodeSegment> of(int node, Slice.Line line, Axes axes, Box bounds) {
        double dx = line.a() * axes.x().span() / axes.box().width();
        double dy = -line.b() * axes.y().span() / axes.box().height();
        double steepness = Math.hypot(dx, dy);
        if (!(steepness > 0) || Double.isInfinite(steepness)) {
            return Optional.empty();
        }
        double onX = dx / steepness;
        double onY = dy / steepness;
        double away = line.at(axes.u(bounds.centreX()), axes.v(bounds.centreY())) / steepness;
        double footX = -away * onX;
        double footY = -away * onY;
        // The line is foot + t·(−onY, onX), relative to the box's centre. Each pair of sides limits t.
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        for (double[] side : new double[][] {{footX, -onY, bounds.width() / 2}, {footY, onX, bounds.height() / 2}}) {
            if (Math.abs(side[1]) < 1e-12) {
                to = Math.abs(side[0]) > side[2] ? from : to;
            } else {
                from = Math.max(from, -side[0] / side[1] - side[2] / Math.abs(side[1]));
                to = Math.min(to, -side[0] / side[1] + side[2] / Math.abs(side[1]));
            }
        }
        double x = bounds.centreX() + footX;
        double y = bounds.centreY() + footY;
        NodeSegment segment = new NodeSegment(
                node, x - from * onY, y + from * onX, x - to * onY, y + to * onX, onX, onY, steepness, bounds);
        return from < to ? Optional.of(segment) : Optional.empty();
    }

    public double length() {
        return Math.hypot(x2 - x1, y2 - y1);
    }

    /** The x at this share of the way from the first end to the second. */
    public double x(double share) {
        return x1 + share * (x2 - x1);
    }

    public double y(double share) {
        return y1 + share * (y2 - y1);
    }

    /** The x of handle 0 or 1. */
    public double handleX(int handle) {
        return x(HANDLES[handle]);
    }

    public double handleY(int handle) {
        return y(HANDLES[handle]);
    }

    /** The handle at this point, or -1. */
    public int handleAt(double x, double y) {
        for (int handle = 0; handle < HANDLES.length; handle++) {
            if (Math.hypot(handleX(handle) - x, handleY(handle) - y) <= HANDLE_RADIUS) {
                return handle;
            }
        }
        return -1;
    }

    /** A point's distance from the line: positive on the on side, and negative on the other. */
    public double offset(double x, double y) {
        return (x - x1) * onX + (y - y1) * onY;
    }
}
