package org.halfplane.io.table.cell;

import org.halfplane.data.Labels;
import org.halfplane.text.WrittenNumber;

/** What one cell looks like, before its column is known. */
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
        } else if (MissingWords.amongNumbers(cell)) {
            return MISSING;
        }
        return Labels.isDate(cell) ? DATE : WORD;
    }

    public boolean isValue() {
        return this == NUMBER || this == DATE;
    }
}
