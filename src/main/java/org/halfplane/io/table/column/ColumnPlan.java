package org.halfplane.io.table.column;

import org.halfplane.text.DecimalMark;

/**
 * How one column's cells are read.
 *
 * @param decimal settles the numbers that have two readings
 * @param unit what may be typed beside a number; one with another unit is a stray
 */
public record ColumnPlan(Kind kind, DecimalMark decimal, String unit) {
    public static final ColumnPlan LABELS = new ColumnPlan(Kind.LABELS, DecimalMark.POINT, "");
    public static final ColumnPlan NUMBERS = new ColumnPlan(Kind.NUMBERS, DecimalMark.POINT, "");
    static final ColumnPlan UNREAD = new ColumnPlan(Kind.UNREAD, DecimalMark.POINT, "");

    public enum Kind {
        NUMBERS,
        LABELS,
        UNREAD
    }

    /** Whether cells with this tally, read by this plan, came out as they would by the other. */
    public boolean serves(ColumnPlan other, CellKindCounts tally) {
        return kind == other.kind
                && (decimal == other.decimal || tally.unsure.isEmpty())
                && (unit.equals(other.unit) || tally.units.isEmpty());
    }
}
