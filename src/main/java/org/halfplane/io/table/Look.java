package org.halfplane.io.table;

import org.halfplane.data.Labels;

/** What one cell looks like, before its column is known. */
enum Look {
    EMPTY,
    MISSING,
    NUMBER,
    DATE,
    WORD;

    static Look of(String cell) {
        if (cell.isEmpty()) {
            return EMPTY;
        } else if (Numeral.of(cell) != null) {
            return NUMBER;
        } else if (Missing.amongNumbers(cell)) {
            return MISSING;
        }
        return Labels.isDate(cell) ? DATE : WORD;
    }

    boolean isValue() {
        return this == NUMBER || this == DATE;
    }
}
