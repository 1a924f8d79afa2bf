package org.halfplane.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.model.Fence;
import org.halfplane.model.Scale;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.Formats;

/**
 * A cell that is unlike all the others in its column: a number far beyond them, or a class of one row. Its row is
 * neither trained on nor scored.
 */
public record WildCell(int row, String column, String text) {
    /** More wild values than this, and than one in a thousand, are a part of the data and not mistakes. */
    private static final int FEW = 3;

    /** A class of one row is a mistake only among this many rows for each such class. */
    private static final int ROWS_PER_LONE_CLASS = 20;

    /** "row 17, where Lu is 755". Rows count from 1, as in the Table tab. */
    public String describe() {
        return "row " + Formats.count(row + 1) + ", where " + column + " is " + text;
    }

    /** In the order of the rows. What counts as wild is decided by the training rows alone. */
    static List<WildCell> find(Table table, DataRecipe recipe, Split split, Progress progress) {
        List<String> names = Stream.concat(recipe.inputs().stream(), recipe.targets().stream())
                .toList();
        List<List<WildCell>> found = new ArrayList<>(Collections.nCopies(names.size(), List.of()));
        WorkerPool.run(recipe.keepsWild() ? 0 : names.size(), (c, worker) -> {
            progress.check();
            Column column = table.column(names.get(c));
            boolean isTarget = c >= recipe.inputs().size();
            if (isTarget && recipe.task() == Task.CLASSIFY) {
                found.set(c, loneClasses(column.asLabels(), split));
            } else if (isTarget
                    || (column instanceof NumberColumn && !recipe.categories().contains(column.name()))) {
                found.set(c, farNumbers(column.asNumbers(), recipe.logged().contains(column.name()), isTarget, split));
            }
        });
        return found.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(WildCell::row))
                .toList();
    }

    private static List<WildCell> farNumbers(NumberColumn column, boolean log, boolean isTarget, Split split) {
        double[] values = Arrays.stream(split.training())
                .mapToDouble(column::value)
                .filter(Double::isFinite)
                .toArray();
        // A logged target's predictions must add up to its total, which one huge value would spoil.
        Fence raw = log && isTarget ? Fence.around(values, values.length) : Fence.NONE;
        Scale scale = Scale.unscaled(values, values.length, log);
        Arrays.setAll(values, i -> scale.straighten(values[i]));
        Fence fence = Fence.around(values, values.length);
        Split wild = split.keeping(
                row -> fence.excludes(scale.straighten(column.value(row))) || raw.excludes(column.value(row)));
        // Held-out rows that often lie outside show a real change, which their score must not hide.
        IntStream heldOut = Arrays.stream(wild.heldOut())
                .filter(row -> wild.heldOut().length
                        <= Math.min(FEW, 1 + split.heldOut().length / 20) + split.heldOut().length / 1_000);
        IntStream training = Arrays.stream(wild.training())
                .filter(row -> isTarget || wild.training().length <= FEW + values.length / 1_000);
        return IntStream.concat(training, heldOut)
                .mapToObj(row -> new WildCell(row, column.name(), column.text(row)))
                .toList();
    }

    private static List<WildCell> loneClasses(LabelColumn column, Split split) {
        int[] counts = column.counts(split.training());
        int[] heldOut = column.counts(split.heldOut());
        List<WildCell> lone = Arrays.stream(split.training())
                .filter(row -> counts[column.code(row)] + heldOut[column.code(row)] == 1)
                .mapToObj(row ->
                        new WildCell(row, column.name(), Formats.quoted(column.text(row)) + ", a class of one row"))
                .toList();
        long others = Arrays.stream(counts).filter(count -> count > 0).count() - lone.size();
        return others >= 2 && split.size() >= ROWS_PER_LONE_CLASS * lone.size() ? lone : List.of();
    }
}
