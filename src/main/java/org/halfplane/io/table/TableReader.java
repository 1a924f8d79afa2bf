package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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
import org.halfplane.io.table.column.ColumnBuffer;
import org.halfplane.io.table.column.ColumnChunk;
import org.halfplane.io.table.column.ColumnPlan;
import org.halfplane.io.table.column.SentinelDetector;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.RecordSources;
import org.halfplane.text.BadInput;

/** Reads a whole table into memory. The first block says how; if the rest disagrees, the file is read once more. */
public final class TableReader {
    public record Result(Table table, ReadSummary reading) {}

    private TableReader() {}

    public static Table read(Path file) {
        return read(file, ReadOptions.AUTO, List.of(), Progress.NONE).table();
    }

    public static Result read(Path file, ReadOptions options, List<ExpectedColumn> expected, Progress progress) {
        return read(
                String.valueOf(file.getFileName()),
                () -> RecordSources.open(file, options, ExpectedColumn.names(expected)),
                options,
                expected,
                progress);
    }

    public static Table parse(String name, String text) {
        return parse(name, text, ReadOptions.AUTO, Progress.NONE).table();
    }

    public static Result parse(String name, String text, ReadOptions options, Progress progress) {
        return read(name, () -> RecordSources.of(name, text, options), options, List.of(), progress);
    }

    /** The sheets of a workbook, led by the one that would be read for these columns; none for text. */
    public static List<String> sheets(Path file, List<String> columns) {
        try (RecordSource grid = RecordSources.open(file, ReadOptions.AUTO, columns)) {
            return grid.sheets();
        }
    }

    private static Result read(
            String name,
            Supplier<RecordSource> file,
            ReadOptions options,
            List<ExpectedColumn> expected,
            Progress progress) {
        List<ColumnPlan> settled = null;
        while (true) {
            try (RecordSource grid = file.get()) {
                TableScan scan = new TableScan(grid, options, expected, false, null);
                List<ColumnPlan> tried = settled == null ? scan.guess() : settled;
                List<List<ColumnChunk>> parts = ColumnBuffer.of(scan, tried, progress);
                List<ColumnPlan> plans = settled == null ? scan.planner.plans(scan.tallies) : settled;
                if (IntStream.range(0, plans.size())
                        .allMatch(c -> tried.get(c).serves(plans.get(c), scan.tallies.get(c)))) {
                    scan.planner.verify(scan.tallies);
                    return new Result(
                            table(scan, plans, parts, options, expected.isEmpty()),
                            ReadSummary.of(options, scan, plans));
                }
                settled = plans;
            } catch (OutOfMemoryError e) {
                throw ColumnBuffer.tooLarge(name);
            }
        }
    }

    /** @param alone whether no other table says what the columns are */
    private static Table table(
            TableScan scan, List<ColumnPlan> plans, List<List<ColumnChunk>> parts, ReadOptions options, boolean alone) {
        String file = scan.grid.name();
        if (scan.kept().length == 0) {
            throw new BadInput(file + " has no values.");
        } else if (alone) {
            ColumnLookup names = new ColumnLookup(scan.layout.names());
            Stream.concat(options.numbers().stream(), options.labels().stream())
                    .forEach(name -> names.require(name, file));
        }
        List<String> notes = scan.notes(plans);
        List<Column> columns = new ArrayList<>();
        for (int c : scan.kept()) {
            columns.add(scan.column(c, plans.get(c), parts.get(c), notes));
            // At once, so that the table is never in memory twice.
            parts.get(c).clear();
        }
        if (options.sentinels() && alone) {
            Iterator<NumberColumn> ruled =
                    SentinelDetector.found(numeric(columns)).iterator();
            columns.replaceAll(column -> column instanceof NumberColumn ? ruled.next() : column);
        }
        notes.addAll(CellRuleNotes.of(numeric(columns)));
        return new Table(file, columns, (int) scan.rows(), notes);
    }

    private static List<NumberColumn> numeric(List<Column> columns) {
        return columns.stream()
                .filter(NumberColumn.class::isInstance)
                .map(Column::asNumbers)
                .toList();
    }
}
