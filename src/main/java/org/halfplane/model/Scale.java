package org.halfplane.model;

/**
 * From the table's units to the network's: x = (u − offset) / spread, where u is the value or its logarithm.
 *
 * @param floor what a value of zero or less becomes before it is logged; 0 if it is not logged
 */
public record Scale(boolean log, double floor, double offset, double spread) {
    public static final Scale NONE = new Scale(false, 0, 0, 1);

    /** u: the coordinate in which a node's line is straight. */
    public double straighten(double value) {
        return log ? Math.log(value <= 0 ? floor : value) : value;
    }

    public double unstraighten(double u) {
        return log ? Math.exp(u) : u;
    }

    public double apply(double value) {
        return (straighten(value) - offset) / spread;
    }

    public double undo(double x) {
        return unstraighten(x * spread + offset);
    }
}
