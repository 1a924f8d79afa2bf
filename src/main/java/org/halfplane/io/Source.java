package org.halfplane.io;

import java.nio.file.Path;
import java.util.List;
import org.halfplane.data.Table;

/**
 * A table and where it came from.
 *
 * @param files none for an example, a pasted block or painted points
 */
public record Source(Table table, List<Path> files) {
    public Source {
        files = List.copyOf(files);
    }

    public static Source of(Table table) {
        return new Source(table, List.of());
    }
}
