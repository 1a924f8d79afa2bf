package org.halfplane.data;

import java.util.Arrays;
import java.util.List;
import org.halfplane.concurrent.WorkerPool;

/**
 * Two hashes of a table's cells, without the rows of a test file, by which a model recognises the table that it was
 * trained on. Saved models store them, so they must never change. The order of the columns matters to neither.
 *
 * @param anyOrder the same for every order of the rows; {@link #UNKNOWN} in a model of format version 1
 */
public record TableFingerprint(long inOrder, long anyOrder) {
    public static final long UNKNOWN = 0;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    static TableFingerprint of(Table table) {
        long[] columns = new long[table.columns().size()];
        WorkerPool.run(columns.length, (c, worker) -> {
            Column column = table.columns().get(c);
            long cells = column.name().hashCode();
            for (int row = 0; row < table.testFrom(); row++) {
                cells = Long.rotateLeft((cells ^ cell(column, row)) * GOLDEN, 29);
            }
            columns[c] = cells * GOLDEN;
        });
        return new TableFingerprint(
                table.testFrom() + Arrays.stream(columns).sum(),
                Arrays.stream(table.rowHashes(), 0, table.testFrom()).sum());
    }

    public boolean hasSameRows(TableFingerprint other) {
        return inOrder == other.inOrder || anyOrder == other.anyOrder;
    }

    /** A hash of each row's cells in these columns. */
    public static long[] rowHashes(List<Column> columns, int rows) {
        long[] hashes = new long[rows];
        for (Column column : columns) {
            long name = mix(column.name().hashCode());
            for (int row = 0; row < rows; row++) {
                hashes[row] += mix(name ^ cell(column, row));
            }
        }
        Arrays.setAll(hashes, row -> mix(hashes[row]));
        return hashes;
    }

    /** Spreads every bit of the value over all of the result. */
    public static long mix(long value) {
        long mixed = (value ^ (value >>> 32)) * GOLDEN;
        mixed = (mixed ^ (mixed >>> 29)) * GOLDEN;
        return mixed ^ (mixed >>> 32);
    }

    private static long cell(Column column, int row) {
        return column instanceof NumberColumn numbers
                ? Double.doubleToLongBits(numbers.written(row))
                : column.text(row).hashCode();
    }
}
