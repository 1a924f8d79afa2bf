package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Limits;
import org.halfplane.io.table.TableScan;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Keeps the parts of a file's columns as they are read, and refuses a table that the heap cannot hold. */
public final class ColumnBuffer {
    private static final double HEAP_SHARE = 0.6;

    private final TableScan scan;
    private final List<List<ColumnChunk>> parts;
    private long bytes;

    private ColumnBuffer(TableScan scan) {
        this.scan = scan;
        parts = Stream.<List<ColumnChunk>>generate(ArrayList::new)
                .limit(scan.layout.width())
                .toList();
    }

    /** Runs the scan, and gives each column's parts. */
    public static List<List<ColumnChunk>> of(TableScan scan, List<ColumnPlan> plans, Progress progress) {
        ColumnBuffer buffer = new ColumnBuffer(scan);
        scan.run(plans, progress, buffer::keep);
        if (!buffer.fits()) {
            throw tooLarge(scan.grid.name());
        }
        return buffer.parts;
    }

    private void keep(TableScan.Batch batch) {
        bytes += batch.parts().stream().mapToLong(ColumnChunk::bytes).sum();
        if (fits()) {
            for (int c = 0; c < parts.size(); c++) {
                parts.get(c).add(batch.parts().get(c));
            }
        } else if (scan.rows() < scan.grid.share() * Limits.ROWS / 2) {
            throw tooLarge(scan.grid.name());
        } else {
            // Count on without keeping anything: if there are too many rows, a larger heap would not help.
            parts.forEach(List::clear);
        }
    }

    private boolean fits() {
        return bytes <= HEAP_SHARE * Runtime.getRuntime().maxMemory();
    }

    public static BadInput tooLarge(String name) {
        return new BadInput(name + " does not fit in the memory limit, a heap of "
                + Formats.count(Runtime.getRuntime().maxMemory() >> 20)
                + " MB. Use fewer rows or columns, or start Halfplane with HALFPLANE_OPTS=-Xmx8g.");
    }
}
