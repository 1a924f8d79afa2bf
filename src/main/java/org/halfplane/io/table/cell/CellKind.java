package org.halfplane.io.table.cell;

import org.halfplane.data.Labels;
import org.halfplane.text.WrittenNumber;

/** What one cell holds, judged without the rest of its column. */
public enum CellKind {
    EMPTY,
    MISSING,
    NUMBER,
    DATE,
    WORD;

    public static CellKind of(String cell) {
        if (cell.isEmpty()) {
            return EMPTY;
        } else if (WrittenNumber.of(cell) != null) {
            return NUMBER;
        } else if (MissingWords.isMissingAmongNumbers(cell)) {
            return MISSING;
        }
        return Labels.isDate(cell) ? DATE : WORD;
    }

    /** Numbers and dates are "values": unlike words, they show that a line is data and not a header. */
    public boolean isValue() {
        return this == NUMBER || this == DATE;
    }
}
