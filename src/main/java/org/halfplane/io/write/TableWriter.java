package org.halfplane.io.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.halfplane.io.FileExtension;

/** Writes a table cell by cell, without holding it in memory. */
public interface TableWriter {
    /** A workbook if the name ends in .xlsx, and otherwise CSV. */
    static TableWriter forName(Path file, OutputStream out) {
        return FileExtension.XLSX.matches(file) ? new XlsxWriter(out) : new CsvWriter(out);
    }

    /** Empty for a blank cell. */
    void text(String text) throws IOException;

    /** At full precision; NaN is a blank cell. */
    void number(double value) throws IOException;

    void endRow() throws IOException;

    /** Completes the file and flushes it. The stream stays open. */
    void finish() throws IOException;

    /** What the user should be told about cells that had to be changed. */
    List<String> notes();

    default void row(List<String> texts) throws IOException {
        for (String text : texts) {
            text(text);
        }
        endRow();
    }
}
