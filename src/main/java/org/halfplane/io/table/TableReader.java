package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.table.column.CellRuleNotes;
import org.halfplane.io.table.column.ColumnChunk;
import org.halfplane.io.table.column.ColumnFormat;
import org.halfplane.io.table.column.SentinelDetector;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.RecordSources;
import org.halfplane.text.BadInput;

/**
 * Reads a whole table into memory. Each column's format is guessed from the first block of rows. If the rest of the
 * file shows that a guess was wrong, the file is read a second time.
 */
public final class TableReader {
    record Result(Table table, ReadSummary reading) {}

    private TableReader() {}

    public static Table read(Path file) {
        return read(file, ReadOptions.AUTO, List.of(), Progress.NONE).table();
    }

    static Result read(Path file, ReadOptions options, List<ExpectedColumn> expected, Progress progress) {
        Supplier<RecordSource> opener = () -> RecordSources.open(file, options, ExpectedColumn.names(expected));
        return read(String.valueOf(file.getFileName()), opener, options, expected, progress);
    }

    public static Table parse(String name, String text) {
        return parse(name, text, ReadOptions.AUTO, Progress.NONE).table();
    }

    static Result parse(String name, String text, ReadOptions options, Progress progress) {
        return read(name, () -> RecordSources.ofText(name, text, options), options, List.of(), progress);
    }

    /** The sheets of a workbook, starting with the one that would be read for these columns; none for text. */
    public static List<String> sheets(Path file, List<String> columns) {
        try (RecordSource source = RecordSources.open(file, ReadOptions.AUTO, columns)) {
            return source.sheets();
        }
    }

    private static Result read(
            String name,
            Supplier<RecordSource> opener,
            ReadOptions options,
            List<ExpectedColumn> expected,
            Progress progress) {
        List<ColumnFormat> fromFirstPass = null;
        while (true) {
            try (RecordSource source = opener.get()) {
                TableScan scan = new TableScan(source, options, expected, false, null);
                List<ColumnFormat> tried = fromFirstPass == null ? scan.guessFormats() : fromFirstPass;
                List<List<ColumnChunk>> chunks = ColumnBuffer.collect(scan, tried, progress);
                List<ColumnFormat> formats = fromFirstPass == null ? scan.detector.detect(scan.columnCounts) : tried;
                if (IntStream.range(0, formats.size())
                        .allMatch(c -> tried.get(c).readsSameAs(formats.get(c), scan.columnCounts.get(c)))) {
                    scan.detector.verify(scan.columnCounts, false);
                    Table table = buildTable(scan, formats, chunks, options, expected.isEmpty());
                    return new Result(table, ReadSummary.of(options, scan, formats));
                }
                fromFirstPass = formats;
            } catch (OutOfMemoryError e) {
                throw ColumnBuffer.tooLarge(name);
            }
        }
    }

    /** @param standalone false if the file is read to match the columns of another table */
    private static Table buildTable(
            TableScan scan,
            List<ColumnFormat> formats,
            List<List<ColumnChunk>> chunks,
            ReadOptions options,
            boolean standalone) {
        String file = scan.source.name();
        if (scan.keptColumns().length == 0) {
            throw new BadInput(file + " has no values.");
        } else if (standalone) {
            ColumnLookup names = new ColumnLookup(scan.layout.names());
            Stream.concat(options.numbers().stream(), options.labels().stream())
                    .forEach(name -> names.require(name, file));
        }
        List<String> notes = scan.notes(formats);
        List<Column> columns = new ArrayList<>();
        for (int c : scan.keptColumns()) {
            columns.add(scan.joinColumn(c, formats.get(c), chunks.get(c), notes));
            // Free the chunks now, so that the whole table is never in memory twice.
            chunks.get(c).clear();
        }
        Map<String, List<Double>> doubtful = new HashMap<>();
        if (standalone) {
            Iterator<SentinelDetector.Findings> findings =
                    SentinelDetector.detect(numericColumns(columns)).iterator();
            for (int c = 0; c < columns.size(); c++) {
                if (columns.get(c) instanceof NumberColumn numbers) {
                    SentinelDetector.Findings found = findings.next();
                    doubtful.put(numbers.name(), found.doubtful());
                    if (options.sentinels()) {
                        columns.set(c, numbers.withRule(numbers.rule().plusSentinels(found.missing())));
                    }
                }
            }
        }
        notes.addAll(CellRuleNotes.of(numericColumns(columns), doubtful));
        return new Table(file, columns, scan.rows(), notes);
    }

    private static List<NumberColumn> numericColumns(List<Column> columns) {
        return columns.stream()
                .filter(NumberColumn.class::isInstance)
                .map(Column::asNumbers)
                .toList();
    }
}
