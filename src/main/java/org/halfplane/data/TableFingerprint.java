package org.halfplane.data;

/**
 * A hash of a table's cells, without the rows of a test file. A model uses it to recognise the table that it was trained
 * on. Saved models store it, so it must never change.
 */
public final class TableFingerprint {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private TableFingerprint() {}

    public static long of(Table table) {
        long hash = table.testFrom();
        for (Column column : table.columns()) {
            long cells = column.name().hashCode();
            for (int row = 0; row < table.testFrom(); row++) {
                long cell = column instanceof NumberColumn numbers
                        ? Double.doubleToLongBits(numbers.written(row))
                        : column.text(row).hashCode();
                cells = Long.rotateLeft((cells ^ cell) * MIX, 29);
            }
            // A sum, so that the order of the columns does not matter.
            hash += cells * MIX;
        }
        return hash;
    }
}
