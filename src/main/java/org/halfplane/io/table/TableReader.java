package org.halfplane.io.table;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.halfplane.data.BadInput;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.Table;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads a whole table into memory. */
public final class TableReader {
    private TableReader() {}

    public static Table read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInput(file + (Files.isDirectory(file) ? " is a folder, not a table." : " does not exist."));
        }
        try (Reader reader = ReaderFactory.createBufferedReader(file.toFile())) {
            return read(file.getFileName().toString(), reader);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    public static Table parse(String name, String text) {
        return read(name, new StringReader(text));
    }

    private static Table read(String name, Reader reader) {
        List<CSVRecord> records;
        try {
            records = CSVFormat.DEFAULT.parse(reader).getRecords();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(name + " cannot be read: " + e.getMessage(), e);
        }
        if (records.size() < 2) {
            throw new BadInput(name + " has no rows.");
        }
        List<Column> columns = new ArrayList<>();
        for (int c = 0; c < records.get(0).size(); c++) {
            int at = c;
            LabelColumn labels = LabelColumn.of(
                    records.get(0).get(c).strip(),
                    records.stream()
                            .skip(1)
                            .map(row -> at < row.size() && !row.get(at).equals("NA")
                                    ? row.get(at).strip()
                                    : "")
                            .toList());
            boolean numeric = labels.labels().stream().noneMatch(label -> Double.isNaN(Labels.number(label)));
            columns.add(numeric ? labels.asNumbers() : labels);
        }
        return new Table(name, columns, records.size() - 1, List.of());
    }
}
