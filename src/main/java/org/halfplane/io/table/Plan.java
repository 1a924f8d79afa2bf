package org.halfplane.io.table;

import org.halfplane.io.table.ReadOptions.Decimal;

/**
 * How one column's cells are read.
 *
 * @param decimal settles the numbers that have two readings
 * @param unit what may be typed beside a number; one with another unit is a stray
 */
record Plan(Kind kind, Decimal decimal, String unit) {
    static final Plan LABELS = new Plan(Kind.LABELS, Decimal.POINT, "");
    static final Plan NUMBERS = new Plan(Kind.NUMBERS, Decimal.POINT, "");
    static final Plan UNREAD = new Plan(Kind.UNREAD, Decimal.POINT, "");

    enum Kind {
        NUMBERS,
        LABELS,
        UNREAD
    }

    /** Whether cells with this tally, read by this plan, came out as they would by the other. */
    boolean serves(Plan other, Tally tally) {
        return kind == other.kind
                && (decimal == other.decimal || tally.unsure.isEmpty())
                && (unit.equals(other.unit) || tally.units.isEmpty());
    }
}
