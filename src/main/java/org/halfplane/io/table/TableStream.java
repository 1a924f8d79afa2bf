package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.Table;
import org.halfplane.io.table.column.ColumnFormat;
import org.halfplane.io.table.column.ColumnFormatDetector;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.RecordSources;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.WrittenNumber;

/**
 * Reads a table of any length, a few thousand rows at a time. The constructor scans the whole file first, so that a
 * fault is found before anything is written, and so that every row is read in the same way.
 */
public final class TableStream {
    /**
     * @param table the expected columns of these rows
     * @param written every cell of a row, as the file has it
     * @param numbers the same cells as a workbook should hold them; NaN for one that stays text
     */
    public record Rows(Table table, IntFunction<List<String>> written, IntFunction<double[]> numbers) {}

    private final Path file;
    private final ReadOptions options;
    private final List<ExpectedColumn> expected;
    private final TableLayout layout;
    private final long rows;
    private final List<ColumnFormat> formats;

    /** The same formats, but with the columns that are not expected left unread. */
    private final List<ColumnFormat> expectedFormats;

    private final int[] keptColumns;
    private final List<String> notes;

    public TableStream(Path file, ReadOptions options, List<ExpectedColumn> expected, Progress progress) {
        this.file = file;
        this.options = options;
        this.expected = List.copyOf(expected);
        try (RecordSource source = RecordSources.open(file, options, ExpectedColumn.names(expected))) {
            TableScan firstPass = new TableScan(source, options, expected, true, null);
            ColumnFormatDetector detector = firstPass.detector;
            detector.requireExpected();
            firstPass.run(firstPass.guessFormats(), progress.part(0, 0.3), batch -> {});
            detector.verify(firstPass.columnCounts, true);
            formats = detector.detect(firstPass.columnCounts);
            expectedFormats = IntStream.range(0, formats.size())
                    .mapToObj(c -> detector.expected(c) == null ? ColumnFormat.UNREAD : formats.get(c))
                    .toList();
            layout = firstPass.layout;
            rows = firstPass.rows();
            keptColumns = firstPass.keptColumns();
            notes = firstPass.notes(expectedFormats);
        }
    }

    /** The column names as the file has them. */
    public List<String> names() {
        List<String> names = layout.headerLine() == 0 ? layout.names() : layout.writtenNames();
        return Arrays.stream(keptColumns).mapToObj(names::get).toList();
    }

    public List<String> notes() {
        return notes;
    }

    public long rows() {
        return rows;
    }

    public void forEach(Progress progress, Consumer<Rows> consumer) {
        try (RecordSource source = RecordSources.open(file, options, ExpectedColumn.names(expected))) {
            TableScan scan = new TableScan(source, options, expected, true, layout);
            scan.run(expectedFormats, progress.part(0.3, 1), batch -> {
                List<Column> columns = IntStream.range(0, formats.size())
                        .filter(c -> scan.detector.expected(c) != null)
                        .mapToObj(c -> scan.joinColumn(
                                c, formats.get(c), List.of(batch.chunks().get(c)), new ArrayList<>()))
                        .toList();
                List<SourceRecord> records = batch.records();
                consumer.accept(new Rows(
                        new Table(source.name(), columns, records.size(), List.of()),
                        row -> Arrays.stream(keptColumns)
                                .mapToObj(records.get(row)::written)
                                .toList(),
                        row -> Arrays.stream(keptColumns)
                                .mapToDouble(c -> bareNumber(records.get(row), c))
                                .toArray()));
            });
        }
    }

    private double bareNumber(SourceRecord record, int column) {
        ColumnFormat format = formats.get(column);
        boolean stored = record.storedNumbers().get(column);
        WrittenNumber number =
                stored || format.kind() == ColumnFormat.Kind.NUMBERS ? WrittenNumber.of(record.cell(column)) : null;
        return number != null && number.isBare()
                ? number.value(stored ? DecimalMark.POINT : format.decimal())
                : Double.NaN;
    }
}
