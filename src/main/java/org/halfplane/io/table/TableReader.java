package org.halfplane.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.BadInput;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.Limits;
import org.halfplane.data.Names;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Progress;
import org.halfplane.data.Table;
import org.halfplane.data.Words;
import org.halfplane.io.table.ReadOptions.Decimal;
import org.halfplane.io.table.Tally.Count;

/** Reads a whole table into memory. The first block says how; if the rest disagrees, the file is read once more. */
public final class TableReader {
    private static final double HEAP_SHARE = 0.6;

    public record Result(Table table, Reading reading) {}

    private final Scan scan;
    private final ReadOptions options;
    private final List<List<Part>> parts;
    private long bytes;

    private TableReader(Scan scan, ReadOptions options) {
        this.scan = scan;
        this.options = options;
        parts = Stream.<List<Part>>generate(ArrayList::new)
                .limit(scan.layout.width())
                .toList();
    }

    public static Table read(Path file) {
        return read(file, ReadOptions.AUTO, List.of(), Progress.NONE).table();
    }

    public static Result read(Path file, ReadOptions options, List<Expected> expected, Progress progress) {
        return read(String.valueOf(file.getFileName()), () -> Grids.open(file, options), options, expected, progress);
    }

    public static Table parse(String name, String text) {
        return parse(name, text, ReadOptions.AUTO, Progress.NONE).table();
    }

    public static Result parse(String name, String text, ReadOptions options, Progress progress) {
        return read(name, () -> Grids.of(name, text, options), options, List.of(), progress);
    }

    /** The sheets of a workbook; none for text. */
    public static List<String> sheets(Path file) {
        try (Grid grid = Grids.open(file, ReadOptions.AUTO)) {
            return grid.sheets();
        }
    }

    private static Result read(
            String name, Supplier<Grid> file, ReadOptions options, List<Expected> expected, Progress progress) {
        List<Plan> settled = null;
        while (true) {
            try (Grid grid = file.get()) {
                Scan scan = new Scan(grid, options, expected, false);
                TableReader reader = new TableReader(scan, options);
                List<Plan> tried = settled == null ? scan.guess() : settled;
                scan.run(tried, progress, reader::keep);
                reader.checkHeap();
                List<Plan> plans = settled == null ? scan.planner.plans(scan.tallies) : settled;
                if (IntStream.range(0, plans.size())
                        .allMatch(c -> tried.get(c).serves(plans.get(c), scan.tallies.get(c)))) {
                    scan.planner.verify(scan.tallies);
                    return reader.finish(plans, expected.isEmpty());
                }
                settled = plans;
            } catch (OutOfMemoryError e) {
                throw tooLarge(name);
            }
        }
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

    private void checkHeap() {
        if (!fits()) {
            throw tooLarge(scan.grid.name());
        }
    }

    private static BadInput tooLarge(String name) {
        return new BadInput(name + " does not fit in the memory limit, a heap of "
                + Words.count(Runtime.getRuntime().maxMemory() >> 20)
                + " MB. Use fewer rows or columns, or start Halfplane with HALFPLANE_OPTS=-Xmx8g.");
    }

    private Result finish(List<Plan> plans, boolean alone) {
        List<String> notes = scan.notes(plans);
        int[] kept = scan.kept();
        if (kept.length == 0) {
            throw new BadInput(scan.grid.name() + " has no values.");
        }
        Names names = new Names(scan.layout.names());
        for (String name : alone
                ? Stream.concat(options.numbers().stream(), options.labels().stream())
                        .toList()
                : List.<String>of()) {
            names.require(name, scan.grid.name());
        }
        List<Column> columns = new ArrayList<>();
        for (int c : kept) {
            columns.add(scan.column(c, plans.get(c), parts.get(c), notes));
            parts.get(c).clear();
        }
        if (options.sentinels() && alone) {
            findSentinels(columns);
        }
        notes.addAll(NumberNotes.ofRules(numeric(columns)));
        return new Result(new Table(scan.grid.name(), columns, (int) scan.rows(), notes), reading(plans));
    }

    private static List<NumberColumn> numeric(List<Column> columns) {
        return columns.stream()
                .filter(NumberColumn.class::isInstance)
                .map(Column::asNumbers)
                .toList();
    }

    private static void findSentinels(List<Column> columns) {
        Iterator<List<Double>> found = Sentinels.of(numeric(columns)).iterator();
        columns.replaceAll(column -> column instanceof NumberColumn numbers
                ? numbers.withRule(new CellRule(
                        numbers.rule().censored(),
                        Stream.concat(numbers.rule().sentinels().stream(), found.next().stream())
                                .distinct()
                                .toList()))
                : column);
    }

    private Reading reading(List<Plan> plans) {
        long commas = 0;
        for (int c = 0; c < plans.size(); c++) {
            Tally tally = scan.tallies.get(c);
            long marked = tally.get(Count.POINT)
                    + tally.get(Count.COMMA)
                    + tally.get(Count.UNSURE_POINT)
                    + tally.get(Count.UNSURE_COMMA);
            commas += plans.get(c).kind() != Plan.Kind.NUMBERS
                    ? 0
                    : plans.get(c).decimal() == Decimal.COMMA ? marked : -marked;
        }
        Decimal decimal = commas > 0 ? Decimal.COMMA : Decimal.POINT;
        List<String> sheets = scan.grid.sheets();
        return new Reading(
                options,
                options.with(found -> {
                    found.sheet = sheets.isEmpty() ? null : sheets.get(0);
                    found.separator = scan.grid.separator();
                    found.decimal = decimal;
                    found.headerLine = scan.layout.headerLine();
                }),
                sheets);
    }
}
