package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.halfplane.io.table.column.CellKindCounts;
import org.halfplane.io.table.column.ColumnChunk;
import org.halfplane.io.table.column.ColumnFormat;
import org.halfplane.io.table.column.ColumnFormatDetector;
import org.halfplane.io.table.column.LabelMerger;
import org.halfplane.io.table.column.NumberNotes;
import org.halfplane.io.table.column.UserMissingValues;
import org.halfplane.io.table.layout.RowFilter;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** One pass over a file from top to bottom. Blocks are parsed on every core and handed over in order. */
final class TableScan {
    private static final int BLOCKS_PER_ROUND = 4 * WorkerPool.SIZE;

    /**
     * One block, parsed.
     *
     * @param records the rows as text; empty unless they are being scored, since text takes far more memory than numbers
     * @param chunks the cells of each column
     */
    record Batch(
            int rows, List<SourceRecord> records, List<ColumnChunk> chunks, Map<RowFilter.Reason, NoteCounter> noted) {}

    final RecordSource source;
    final TableLayout layout;
    final ColumnFormatDetector detector;
    final List<CellKindCounts> columnCounts;

    private final RecordSource.Block firstBlock;
    private final UserMissingValues userMissing;
    private final CellRule rule;
    private final boolean scoring;
    private final boolean keepEmpty;
    private final Map<RowFilter.Reason, NoteCounter> noted = new EnumMap<>(RowFilter.Reason.class);
    private int rows;

    /**
     * @param scoring whether a model is to score the rows, rather than a table being built from them
     * @param known the layout that an earlier pass found
     */
    TableScan(
            RecordSource source,
            ReadOptions options,
            List<ExpectedColumn> expected,
            boolean scoring,
            @Nullable TableLayout known) {
        this.source = source;
        this.scoring = scoring;
        firstBlock = Objects.requireNonNull(source.next()).get();
        layout = known == null ? TableLayout.of(source, firstBlock.records(), options.headerLine()) : known;
        detector = new ColumnFormatDetector(source, layout, options, expected);
        userMissing = UserMissingValues.of(options);
        rule = new CellRule(options.censored(), userMissing.numbers());
        // If every column is a model input, an empty row may be a case with all inputs missing, so it is scored.
        keepEmpty = scoring && IntStream.range(0, layout.width()).allMatch(c -> detector.expected(c) != null);
        columnCounts =
                Stream.generate(CellKindCounts::new).limit(layout.width()).toList();
    }

    /** The formats that the first block suggests. */
    List<ColumnFormat> guessFormats() {
        List<ColumnFormat> first = IntStream.range(0, layout.width())
                .mapToObj(c -> layout.valueColumns().get(c) ? ColumnFormat.NUMBERS : ColumnFormat.LABELS)
                .toList();
        return detector.detect(parse(firstBlock, first).chunks.stream()
                .map(chunk -> chunk.counts)
                .toList());
    }

    void run(List<ColumnFormat> formats, Progress progress, Consumer<Batch> consumer) {
        accept(parse(firstBlock, formats), consumer);
        for (boolean more = !firstBlock.isLast(); more; ) {
            progress.at(source.fractionRead());
            List<FutureTask<Batch>> round = new ArrayList<>();
            WorkerPool.run(BLOCKS_PER_ROUND, (task, worker) -> {
                FutureTask<Batch> work;
                synchronized (round) {
                    Supplier<RecordSource.Block> next = source.next();
                    if (next == null) {
                        return;
                    }
                    work = new FutureTask<>(() -> parse(next.get(), formats));
                    round.add(work);
                }
                work.run();
            });
            round.forEach(work -> accept(result(work), consumer));
            more = round.size() == BLOCKS_PER_ROUND;
        }
        if (rows == 0) {
            throw new BadInput(source.name() + " has names but no rows of data.");
        }
    }

    /** A block's failure is thrown only here, in file order, so that the first fault in the file is the one reported. */
    private static Batch result(FutureTask<Batch> done) {
        try {
            return done.get();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Batch parse(RecordSource.Block block, List<ColumnFormat> formats) {
        RowFilter filter = new RowFilter(source, block, layout, keepEmpty);
        List<ColumnChunk> chunks = ColumnChunk.read(source, filter.rows, formats, userMissing);
        return new Batch(filter.rows.size(), scoring ? filter.rows : List.of(), chunks, filter.noted);
    }

    private void accept(Batch batch, Consumer<Batch> consumer) {
        rows += batch.rows;
        if (rows > Limits.ROWS) {
            throw new BadInput(source.name() + " has more rows than the limit of " + Formats.count(Limits.ROWS) + ".");
        }
        batch.noted.forEach((reason, more) ->
                noted.computeIfAbsent(reason, r -> new NoteCounter()).merge(more));
        for (int c = 0; c < layout.width(); c++) {
            columnCounts.get(c).merge(batch.chunks.get(c).counts);
        }
        consumer.accept(batch);
    }

    int rows() {
        return rows;
    }

    /** Joins a column's chunks. An expected column takes the name and the rule that are expected. */
    Column joinColumn(int column, ColumnFormat format, List<ColumnChunk> chunks, List<String> notes) {
        ExpectedColumn expected = detector.expected(column);
        String name = expected == null ? layout.names().get(column) : expected.name();
        if (format.kind() == ColumnFormat.Kind.LABELS) {
            List<String> labels = expected instanceof ExpectedColumn.Categories known ? known.labels() : List.of();
            return LabelMerger.join(name, chunks, labels, detector.isAskedAsText(column), notes);
        }
        return ColumnChunk.joinNumbers(
                name, format.unit(), chunks, expected instanceof ExpectedColumn.Numbers known ? known.rule() : rule);
    }

    /** The columns that have a name or a value, or are expected. */
    int[] keptColumns() {
        return IntStream.range(0, layout.width())
                .filter(c -> !layout.writtenNames().get(c).isEmpty()
                        || !columnCounts.get(c).isEmpty()
                        || detector.expected(c) != null)
                .toArray();
    }

    /** The notes on what was left out, and on the columns that these formats read as numbers. */
    List<String> notes(List<ColumnFormat> formats) {
        List<String> notes = new ArrayList<>(source.notes());
        notes.addAll(layout.notes());
        noted.forEach((reason, records) -> notes.add(reason.note(records)));
        notes.addAll(NumberNotes.of(Arrays.stream(keptColumns())
                .filter(c -> formats.get(c).kind() == ColumnFormat.Kind.NUMBERS)
                .mapToObj(
                        c -> new NumberNotes.ScannedColumn(layout.names().get(c), formats.get(c), columnCounts.get(c)))
                .toList()));
        return notes;
    }
}
