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
import org.halfplane.io.table.column.ColumnPlan;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.RecordSources;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;

/**
 * A table of any length, a few thousand rows at a time. The whole file is surveyed first, so that a fault in it is
 * found before anything is written, and every row is read alike wherever it stands.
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
    private final List<ColumnPlan> plans;
    private final List<ColumnPlan> needed;
    private final int[] kept;
    private final List<String> names;
    private final List<String> notes;
    private final long rows;

    public TableStream(Path file, ReadOptions options, List<ExpectedColumn> expected, Progress progress) {
        this.file = file;
        this.expected = List.copyOf(expected);
        try (RecordSource grid = RecordSources.open(file, options, ExpectedColumn.names(expected))) {
            TableScan scan = new TableScan(grid, options, expected, true, null);
            this.options = options.with(o -> o.separator = grid.separator());
            scan.planner.requireExpected();
            scan.run(scan.guess(), progress.part(0, 0.3), batch -> {});
            scan.planner.verify(scan.tallies);
            plans = scan.planner.plans(scan.tallies);
            needed = scan.planner.needed(plans);
            kept = scan.kept();
            layout = scan.layout;
            names = Arrays.stream(kept)
                    .mapToObj(c -> layout.headerLine() == 0
                            ? layout.names().get(c)
                            : layout.written().get(c))
                    .toList();
            notes = scan.notes(needed);
            rows = scan.rows();
        }
    }

    /** As the file has them. */
    public List<String> names() {
        return names;
    }

    public List<String> notes() {
        return notes;
    }

    public long rows() {
        return rows;
    }

    public void forEach(Progress progress, Consumer<Rows> consumer) {
        try (RecordSource grid = RecordSources.open(file, options, ExpectedColumn.names(expected))) {
            TableScan scan = new TableScan(grid, options, expected, true, layout);
            scan.run(needed, progress.part(0.3, 1), batch -> {
                int[] rows = batch.filter().rows;
                List<Column> columns = IntStream.range(0, needed.size())
                        .filter(c -> needed.get(c).kind() != ColumnPlan.Kind.UNREAD)
                        .mapToObj(c -> scan.column(
                                c, needed.get(c), List.of(batch.parts().get(c)), new ArrayList<>()))
                        .toList();
                RecordBlock block = batch.block();
                consumer.accept(new Rows(
                        new Table(grid.name(), columns, rows.length, List.of()),
                        i -> written(block, rows[i]),
                        i -> Arrays.stream(kept)
                                .mapToDouble(c -> number(block, rows[i], c))
                                .toArray()));
            });
        }
    }

    private List<String> written(RecordBlock block, int row) {
        String[] cells = new String[kept.length];
        for (int k = 0; k < cells.length; k++) {
            cells[k] = block.written(row, kept[k]);
        }
        return Arrays.asList(cells);
    }

    private double number(RecordBlock block, int row, int column) {
        ColumnPlan plan = plans.get(column);
        boolean typed = block.isTyped(row, column);
        WrittenNumber numeral =
                typed || plan.kind() == ColumnPlan.Kind.NUMBERS ? WrittenNumber.of(block.cell(row, column)) : null;
        return numeral == null
                        || numeral.limitSign() != LimitSign.NONE
                        || numeral.footnoted()
                        || !numeral.unit().isEmpty()
                ? Double.NaN
                : numeral.value(typed ? DecimalMark.POINT : plan.decimal());
    }
}
