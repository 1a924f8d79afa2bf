package org.halfplane.io.table.source;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file as records of cells, read once from top to bottom. */
public interface RecordSource extends AutoCloseable {
    /** Consecutive records. The last block of a file is long enough to hold any footer. */
    record Block(List<SourceRecord> records, boolean isLast) {}

    /** The file's name, without its folder. */
    String name();

    /**
     * The next block, or null after the last; there is at least one. Only one thread may call this at a time. The
     * supplier does the part of the work that may run on any thread, beside other suppliers.
     */
    @Nullable
    Supplier<Block> next();

    /** Roughly how much has been read, from 0 to 1. */
    double fractionRead();

    /** Null for a sheet. */
    @Nullable
    Character separator();

    /** The workbook's sheets, with the one being read first; none for text. */
    default List<String> sheets() {
        return List.of();
    }

    /** What the user should know of the part read so far. */
    default List<String> notes() {
        return List.of();
    }

    /** Whether a sheet formats any number read so far in this column as a percentage. */
    default boolean showsPercent(int column) {
        return false;
    }

    @Override
    void close();

    /** "line 7", or "row 7" of a sheet. */
    default String place(int line) {
        return (separator() == null ? "row " : "line ") + line;
    }
}
