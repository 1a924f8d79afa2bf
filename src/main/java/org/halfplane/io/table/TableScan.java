package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.Limits;
import org.halfplane.io.table.cell.UserMissingValues;
import org.halfplane.io.table.column.CellKindCounts;
import org.halfplane.io.table.column.ColumnChunk;
import org.halfplane.io.table.column.ColumnPlan;
import org.halfplane.io.table.column.ColumnPlanner;
import org.halfplane.io.table.column.LabelMerger;
import org.halfplane.io.table.column.NumberNotes;
import org.halfplane.io.table.layout.RowFilter;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** One reading of a file from top to bottom. Blocks are read on every core and handed over in order. */
public final class TableScan {
    private static final int ROUND = 4 * WorkerPool.SIZE;

    /** The rows of one block, and each column's part of them. */
    public record Batch(RecordBlock block, RowFilter filter, List<ColumnChunk> parts) {}

    public final RecordSource grid;
    public final TableLayout layout;
    final ColumnPlanner planner;
    public final List<CellKindCounts> tallies;
    public final List<NoteCounter> strays;

    private final RecordBlock head;
    private final UserMissingValues alsoMissing;
    private final CellRule rule;
    private final boolean keepEmpty;
    private final Map<RowFilter.Reason, NoteCounter> remarks = new EnumMap<>(RowFilter.Reason.class);
    private long rows;

    /**
     * @param scoring whether only the expected columns matter, and every row must have its answer
     * @param known the layout that an earlier reading found
     */
    TableScan(
            RecordSource grid,
            ReadOptions options,
            List<ExpectedColumn> expected,
            boolean scoring,
            @Nullable TableLayout known) {
        this.grid = grid;
        head = Objects.requireNonNull(grid.next()).get();
        layout = known == null ? TableLayout.of(grid, head, options.headerLine()) : known;
        planner = new ColumnPlanner(grid, layout, options, expected, scoring);
        alsoMissing = new UserMissingValues(options);
        rule = new CellRule(options.censored(), alsoMissing.numbers());
        // Beside a name or a target, an empty row is a gap; in a table of inputs alone it may be a case.
        keepEmpty = scoring && IntStream.range(0, layout.width()).allMatch(c -> planner.expected(c) != null);
        tallies = Stream.generate(CellKindCounts::new).limit(layout.width()).toList();
        strays = Stream.generate(NoteCounter::new).limit(layout.width()).toList();
    }

    /** The plans that the first block suggests. */
    List<ColumnPlan> guess() {
        List<ColumnPlan> first = IntStream.range(0, layout.width())
                .mapToObj(c -> layout.valued().get(c) ? ColumnPlan.NUMBERS : ColumnPlan.LABELS)
                .toList();
        return planner.plans(
                read(head, first).parts().stream().map(part -> part.tally).toList());
    }

    public void run(List<ColumnPlan> plans, Progress progress, Consumer<Batch> consumer) {
        accept(read(head, plans), consumer);
        for (boolean more = !head.isLast(); more; ) {
            progress.at(grid.share());
            List<FutureTask<Batch>> round = new ArrayList<>();
            WorkerPool.run(ROUND, (task, worker) -> {
                FutureTask<Batch> work;
                synchronized (round) {
                    Supplier<RecordBlock> next = grid.next();
                    if (next == null) {
                        return;
                    }
                    work = new FutureTask<>(() -> read(next.get(), plans));
                    round.add(work);
                }
                work.run();
            });
            round.forEach(work -> accept(outcome(work), consumer));
            more = round.size() == ROUND;
        }
        if (rows == 0) {
            throw new BadInput(grid.name() + " has names but no rows of data.");
        }
    }

    /** Failures wait their turn, so that the one reported is the first in the file. */
    private static Batch outcome(FutureTask<Batch> done) {
        try {
            return done.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Batch read(RecordBlock block, List<ColumnPlan> plans) {
        RowFilter filter = new RowFilter(grid, block, layout, keepEmpty);
        return new Batch(
                block,
                filter,
                IntStream.range(0, plans.size())
                        .mapToObj(c -> new ColumnChunk(grid, block, filter.rows, c, plans.get(c), alsoMissing))
                        .toList());
    }

    private void accept(Batch batch, Consumer<Batch> consumer) {
        rows += batch.filter().rows.length;
        if (rows > Limits.ROWS) {
            throw new BadInput(grid.name() + " has more rows than the limit of " + Formats.count(Limits.ROWS) + ".");
        }
        batch.filter()
                .remarks
                .forEach((reason, more) ->
                        remarks.computeIfAbsent(reason, r -> new NoteCounter()).merge(more));
        for (int c = 0; c < layout.width(); c++) {
            tallies.get(c).merge(batch.parts().get(c).tally);
            strays.get(c).merge(batch.parts().get(c).strays);
        }
        consumer.accept(batch);
    }

    public long rows() {
        return rows;
    }

    /** A column from its parts, under the name and the rule that it is expected to have. */
    Column column(int column, ColumnPlan plan, List<ColumnChunk> parts, List<String> notes) {
        ExpectedColumn expected = planner.expected(column);
        String name = expected == null ? layout.names().get(column) : expected.name();
        if (plan.kind() == ColumnPlan.Kind.LABELS) {
            return LabelMerger.join(
                    name,
                    parts,
                    expected instanceof ExpectedColumn.Categories known ? known.labels() : List.of(),
                    notes);
        }
        return ColumnChunk.numbers(
                name, plan.unit(), parts, expected instanceof ExpectedColumn.Numbers known ? known.rule() : rule);
    }

    /** The columns that have a name or a value. */
    public int[] kept() {
        return IntStream.range(0, layout.width())
                .filter(c ->
                        !layout.written().get(c).isEmpty() || !tallies.get(c).isEmpty() || planner.expected(c) != null)
                .toArray();
    }

    /** What was left out, and the words found among the numbers of these plans. */
    List<String> notes(List<ColumnPlan> plans) {
        List<String> notes = new ArrayList<>(grid.notes());
        notes.addAll(layout.notes());
        remarks.forEach((reason, found) -> notes.add(reason.note(found)));
        notes.addAll(NumberNotes.of(this, plans));
        return notes;
    }
}
