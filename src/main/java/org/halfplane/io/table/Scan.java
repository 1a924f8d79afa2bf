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
import org.halfplane.data.BadInput;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.Limits;
import org.halfplane.data.Progress;
import org.halfplane.data.Words;
import org.halfplane.math.Crew;
import org.jspecify.annotations.Nullable;

/** One reading of a file from top to bottom. Blocks are read on every core and handed over in order. */
final class Scan {
    private static final int ROUND = 4 * Crew.SIZE;

    /** The rows of one block, and each column's part of them. */
    record Batch(Block block, Sieve sieve, List<Part> parts) {}

    final Grid grid;
    final Layout layout;
    final Planner planner;
    final List<Tally> tallies;
    final List<Remarks> strays;

    private final Block head;
    private final AlsoMissing alsoMissing;
    private final CellRule rule;
    private final boolean keepEmpty;
    private final Map<Sieve.Reason, Remarks> remarks = new EnumMap<>(Sieve.Reason.class);
    private long rows;

    /**
     * @param scoring whether only the expected columns matter, and every row must have its answer
     * @param known the layout that an earlier reading found
     */
    Scan(Grid grid, ReadOptions options, List<Expected> expected, boolean scoring, @Nullable Layout known) {
        this.grid = grid;
        head = Objects.requireNonNull(grid.next()).get();
        layout = known == null ? Layout.of(grid, head, options.headerLine()) : known;
        planner = new Planner(grid, layout, options, expected, scoring);
        alsoMissing = new AlsoMissing(options);
        rule = new CellRule(options.censored(), alsoMissing.numbers());
        // Beside a name or a target, an empty row is a gap; in a table of inputs alone it may be a case.
        keepEmpty = scoring && IntStream.range(0, layout.width()).allMatch(c -> planner.expected(c) != null);
        tallies = Stream.generate(Tally::new).limit(layout.width()).toList();
        strays = Stream.generate(Remarks::new).limit(layout.width()).toList();
    }

    /** The plans that the first block suggests. */
    List<Plan> guess() {
        List<Plan> first = IntStream.range(0, layout.width())
                .mapToObj(c -> layout.valued().get(c) ? Plan.NUMBERS : Plan.LABELS)
                .toList();
        return planner.plans(
                read(head, first).parts().stream().map(part -> part.tally).toList());
    }

    void run(List<Plan> plans, Progress progress, Consumer<Batch> consumer) {
        accept(read(head, plans), consumer);
        for (boolean more = !head.isLast(); more; ) {
            progress.at(grid.share());
            List<FutureTask<Batch>> round = new ArrayList<>();
            Crew.run(ROUND, (task, worker) -> {
                FutureTask<Batch> work;
                synchronized (round) {
                    Supplier<Block> next = grid.next();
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

    private Batch read(Block block, List<Plan> plans) {
        Sieve sieve = new Sieve(grid, block, layout, keepEmpty);
        return new Batch(
                block,
                sieve,
                IntStream.range(0, plans.size())
                        .mapToObj(c -> new Part(grid, block, sieve.rows, c, plans.get(c), alsoMissing))
                        .toList());
    }

    private void accept(Batch batch, Consumer<Batch> consumer) {
        rows += batch.sieve().rows.length;
        if (rows > Limits.ROWS) {
            throw new BadInput(grid.name() + " has more rows than the limit of " + Words.count(Limits.ROWS) + ".");
        }
        batch.sieve()
                .remarks
                .forEach((reason, more) ->
                        remarks.computeIfAbsent(reason, r -> new Remarks()).merge(more));
        for (int c = 0; c < layout.width(); c++) {
            tallies.get(c).merge(batch.parts().get(c).tally);
            strays.get(c).merge(batch.parts().get(c).strays);
        }
        consumer.accept(batch);
    }

    long rows() {
        return rows;
    }

    /** A column from its parts, under the name and the rule that it is expected to have. */
    Column column(int column, Plan plan, List<Part> parts, List<String> notes) {
        Expected expected = planner.expected(column);
        String name = expected == null ? layout.names().get(column) : expected.name();
        if (plan.kind() == Plan.Kind.LABELS) {
            return LabelMerge.join(
                    name, parts, expected instanceof Expected.Categories known ? known.labels() : List.of(), notes);
        }
        return Part.numbers(name, plan.unit(), parts, expected instanceof Expected.Numbers known ? known.rule() : rule);
    }

    /** The columns that have a name or a value. */
    int[] kept() {
        return IntStream.range(0, layout.width())
                .filter(c ->
                        !layout.written().get(c).isEmpty() || !tallies.get(c).isEmpty() || planner.expected(c) != null)
                .toArray();
    }

    /** What was left out, and the words found among the numbers of these plans. */
    List<String> notes(List<Plan> plans) {
        List<String> notes = new ArrayList<>(grid.notes());
        notes.addAll(layout.notes());
        remarks.forEach((reason, found) -> notes.add(reason.note(found)));
        notes.addAll(NumberNotes.of(this, plans));
        return notes;
    }
}
