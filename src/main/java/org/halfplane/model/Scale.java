package org.halfplane.model;

import java.util.Arrays;

/**
 * From the table's units to the network's: x = (u − offset) / spread, where u is the value or its logarithm,
 * held within the fence.
 *
 * @param floor what a value of zero or less becomes before it is logged; 0 if it is not logged
 */
public record Scale(boolean log, double floor, double offset, double spread, Fence fence) {
    public static final Scale NONE = new Scale(false, 0, 0, 1);

    public Scale(boolean log, double floor, double offset, double spread) {
        this(log, floor, offset, spread, Fence.NONE);
    }

    /** The scale that at most takes logarithms. Its floor is half the least positive of the first {@code count} values. */
    public static Scale unscaled(double[] values, int count, boolean log) {
        return log
                ? new Scale(
                        true,
                        Arrays.stream(values, 0, count)
                                        .filter(value -> value > 0)
                                        .min()
                                        .orElse(2)
                                / 2,
                        0,
                        1)
                : NONE;
    }

    /** The value, or the fence that it is beyond, in the table's units. */
    public double held(double value) {
        double u = straighten(value);
        return fence.excludes(u) ? unstraighten(fence.hold(u)) : value;
    }

    /** u: the coordinate in which a node's line is straight. */
    public double straighten(double value) {
        return log ? Math.log(value <= 0 ? floor : value) : value;
    }

    public double unstraighten(double u) {
        return log ? Math.exp(u) : u;
    }

    public double apply(double value) {
        return (fence.hold(straighten(value)) - offset) / spread;
    }

    public double undo(double x) {
        return unstraighten(x * spread + offset);
    }
}
