package org.halfplane.io.table.column;

import org.halfplane.text.DecimalMark;

/**
 * How one column's cells are read.
 *
 * @param decimal decides the numbers that have two readings
 * @param unit the unit that may stand beside a number; a number with another unit is read as missing
 * @param truthWords whether words such as TRUE and FALSE are the numbers 1 and 0
 */
public record ColumnFormat(Kind kind, DecimalMark decimal, String unit, boolean truthWords) {
    public static final ColumnFormat LABELS = new ColumnFormat(Kind.LABELS, DecimalMark.POINT, "", false);
    public static final ColumnFormat NUMBERS = new ColumnFormat(Kind.NUMBERS, DecimalMark.POINT, "", false);
    public static final ColumnFormat UNREAD = new ColumnFormat(Kind.UNREAD, DecimalMark.POINT, "", false);

    public enum Kind {
        NUMBERS,
        LABELS,
        UNREAD
    }

    /** Whether the cells with these counts come out the same in both formats. */
    public boolean readsSameAs(ColumnFormat other, CellKindCounts counts) {
        return kind == other.kind
                && (decimal == other.decimal || counts.firstAmbiguous == null)
                && (unit.equals(other.unit) || counts.units.isEmpty());
    }
}
