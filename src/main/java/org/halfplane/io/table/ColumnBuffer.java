package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Limits;
import org.halfplane.io.table.column.ColumnChunk;
import org.halfplane.io.table.column.ColumnFormat;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Collects the chunks of every column during a scan, and refuses a table that the heap cannot hold. */
final class ColumnBuffer {
    private static final double MOST_BYTES = 0.6 * Runtime.getRuntime().maxMemory();

    private ColumnBuffer() {}

    /** Runs the scan, and returns each column's chunks. */
    static List<List<ColumnChunk>> collect(TableScan scan, List<ColumnFormat> formats, Progress progress) {
        List<List<ColumnChunk>> columns = Stream.<List<ColumnChunk>>generate(ArrayList::new)
                .limit(formats.size())
                .toList();
        AtomicLong bytes = new AtomicLong();
        scan.run(formats, progress, batch -> {
            if (bytes.addAndGet(batch.chunks().stream()
                            .mapToLong(ColumnChunk::bytes)
                            .sum())
                    <= MOST_BYTES) {
                for (int c = 0; c < columns.size(); c++) {
                    columns.get(c).add(batch.chunks().get(c));
                }
            } else if (scan.rows() < scan.source.fractionRead() * Limits.ROWS / 2) {
                throw tooLarge(scan.source.name());
            } else {
                // The file may be past the row limit too. Keep counting, since more memory would then be wrong advice.
                columns.forEach(List::clear);
            }
        });
        if (bytes.get() > MOST_BYTES) {
            throw tooLarge(scan.source.name());
        }
        return columns;
    }

    static BadInput tooLarge(String name) {
        return new BadInput(name + " does not fit in the memory limit, a heap of "
                + Formats.count(Runtime.getRuntime().maxMemory() >> 20)
                + " MB. Use fewer rows or columns, or start Halfplane with HALFPLANE_OPTS=-Xmx8g.");
    }
}
