package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.BadInput;
import org.halfplane.data.Column;
import org.halfplane.data.Names;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Progress;
import org.halfplane.data.Table;

/** Reads a whole table into memory. The first block says how; if the rest disagrees, the file is read once more. */
public final class TableReader {
    public record Result(Table table, Reading reading) {}

    private TableReader() {}

    public static Table read(Path file) {
        return read(file, ReadOptions.AUTO, List.of(), Progress.NONE).table();
    }

    public static Result read(Path file, ReadOptions options, List<Expected> expected, Progress progress) {
        return read(
                String.valueOf(file.getFileName()),
                () -> Grids.open(file, options, Expected.names(expected)),
                options,
                expected,
                progress);
    }

    public static Table parse(String name, String text) {
        return parse(name, text, ReadOptions.AUTO, Progress.NONE).table();
    }

    public static Result parse(String name, String text, ReadOptions options, Progress progress) {
        return read(name, () -> Grids.of(name, text, options), options, List.of(), progress);
    }

    /** The sheets of a workbook, led by the one that would be read for these columns; none for text. */
    public static List<String> sheets(Path file, List<String> columns) {
        try (Grid grid = Grids.open(file, ReadOptions.AUTO, columns)) {
            return grid.sheets();
        }
    }

    private static Result read(
            String name, Supplier<Grid> file, ReadOptions options, List<Expected> expected, Progress progress) {
        List<Plan> settled = null;
        while (true) {
            try (Grid grid = file.get()) {
                Scan scan = new Scan(grid, options, expected, false, null);
                List<Plan> tried = settled == null ? scan.guess() : settled;
                List<List<Part>> parts = Hoard.of(scan, tried, progress);
                List<Plan> plans = settled == null ? scan.planner.plans(scan.tallies) : settled;
                if (IntStream.range(0, plans.size())
                        .allMatch(c -> tried.get(c).serves(plans.get(c), scan.tallies.get(c)))) {
                    scan.planner.verify(scan.tallies);
                    return new Result(
                            table(scan, plans, parts, options, expected.isEmpty()), Reading.of(options, scan, plans));
                }
                settled = plans;
            } catch (OutOfMemoryError e) {
                throw Hoard.tooLarge(name);
            }
        }
    }

    /** @param alone whether no other table says what the columns are */
    private static Table table(
            Scan scan, List<Plan> plans, List<List<Part>> parts, ReadOptions options, boolean alone) {
        String file = scan.grid.name();
        if (scan.kept().length == 0) {
            throw new BadInput(file + " has no values.");
        } else if (alone) {
            Names names = new Names(scan.layout.names());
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
            Iterator<NumberColumn> ruled = Sentinels.found(numeric(columns)).iterator();
            columns.replaceAll(column -> column instanceof NumberColumn ? ruled.next() : column);
        }
        notes.addAll(RuleNotes.of(numeric(columns)));
        return new Table(file, columns, (int) scan.rows(), notes);
    }

    private static List<NumberColumn> numeric(List<Column> columns) {
        return columns.stream()
                .filter(NumberColumn.class::isInstance)
                .map(Column::asNumbers)
                .toList();
    }
}
