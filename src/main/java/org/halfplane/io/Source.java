package org.halfplane.io;

import java.nio.file.Path;
import java.util.List;
import org.halfplane.data.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableReader;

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

    public static Source read(Path file, ReadOptions options, Progress progress) {
        return new Source(TableReader.read(file), List.of(file));
    }

    /** A pasted block or a bundled example. */
    public static Source parse(String name, String text) {
        return of(TableReader.parse(name, text));
    }
}
