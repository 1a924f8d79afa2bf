package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.data.BadInput;
import org.halfplane.data.Limits;
import org.halfplane.data.Progress;
import org.halfplane.data.Words;

/** Keeps the parts of a file's columns as they are read, and refuses a table that the heap cannot hold. */
final class Hoard {
    private static final double HEAP_SHARE = 0.6;

    private final Scan scan;
    private final List<List<Part>> parts;
    private long bytes;

    private Hoard(Scan scan) {
        this.scan = scan;
        parts = Stream.<List<Part>>generate(ArrayList::new)
                .limit(scan.layout.width())
                .toList();
    }

    /** Runs the scan, and gives each column's parts. */
    static List<List<Part>> of(Scan scan, List<Plan> plans, Progress progress) {
        Hoard hoard = new Hoard(scan);
        scan.run(plans, progress, hoard::keep);
        if (!hoard.fits()) {
            throw tooLarge(scan.grid.name());
        }
        return hoard.parts;
    }

    private void keep(Scan.Batch batch) {
        bytes += batch.parts().stream().mapToLong(Part::bytes).sum();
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

    static BadInput tooLarge(String name) {
        return new BadInput(name + " does not fit in the memory limit, a heap of "
                + Words.count(Runtime.getRuntime().maxMemory() >> 20)
                + " MB. Use fewer rows or columns, or start Halfplane with HALFPLANE_OPTS=-Xmx8g.");
    }
}
