package org.halfplane.problem;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.data.TableFingerprint;
import org.halfplane.data.TimeOrder;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * The rows that a recipe holds out, before any is excluded by hand or for a wild cell.
 *
 * @param strata what validation inside the training rows must respect
 * @param description how the rows were chosen, such as "random rows, with copies together"
 */
record HoldOut(Split split, Split.Strata strata, String description) {
    /** With fewer rows than this, every one is needed for training. */
    private static final int FEWEST_TO_HOLD_OUT = 12;

    private static final int STRETCHES_OF_TIME = 5;
    private static final int ROW_BITS = 24;

    static HoldOut of(Table table, DataRecipe recipe, int[] rows, List<String> notes, Progress progress) {
        RowGroups groups = new RowGroups(table, recipe, rows);
        progress.check();
        boolean inTime = recipe.split() == SplitMethod.TIME;
        IntUnaryOperator classes = recipe.task() == Task.CLASSIFY && !inTime
                ? table.column(recipe.targets().get(0)).asLabels()::code
                : row -> 0;
        Split.Strata strata =
                new Split.Strata(classes, groups.copies == 0 && recipe.group() == null ? row -> -1 : groups::groupOf);
        boolean hasTestFile = table.testFrom() < table.rows();
        double share = hasTestFile || rows.length < FEWEST_TO_HOLD_OUT ? 0 : recipe.holdout();
        int[] ordered = inTime
                ? latestFirst(table, recipe, rows)
                : recipe.split() == SplitMethod.RANDOM && share > 0
                        ? byContent(table, recipe.seed(), rows, groups.copies == 0)
                        : rows;
        progress.check();
        Split split = share == 0
                ? Split.of(rows, position -> rows[position] >= table.testFrom())
                : Split.holdOut(
                        ordered,
                        strata,
                        share,
                        order -> {
                            // In the order of their first rows, large groups would come first.
                            if (recipe.split() == SplitMethod.ROWS || (!inTime && recipe.group() != null)) {
                                RandomStream.shuffle(order, RandomStream.SPLIT.from(recipe.seed()));
                            }
                        },
                        progress);
        if (groups.copiesInTestFile > 0) {
            notes.add("The test file has " + Formats.count(groups.copiesInTestFile, "row")
                    + " with the same inputs as a training row, out of " + Formats.count(split.heldOut().length)
                    + ". A score on those flatters the model.");
        } else if (!hasTestFile && split.heldOut().length == 0 && recipe.holdout() > 0) {
            notes.add(
                    share == 0
                            ? "With only " + Formats.count(rows.length, "row") + ", none is held out."
                            : "No row is held out: the share is too small, or the groups or classes are too few.");
        }
        return new HoldOut(
                split,
                inTime ? stretches(table, ordered, split, groups) : strata,
                hasTestFile
                        ? "the rows of the test file"
                        : split.heldOut().length == 0 ? "no rows" : describe(recipe, groups));
    }

    private static String describe(DataRecipe recipe, RowGroups groups) {
        String time = recipe.time();
        String group = recipe.group();
        return (recipe.split() != SplitMethod.TIME
                        ? "random rows"
                        : time == null ? "the last rows" : "the latest rows by " + Formats.quoted(time))
                + (group == null ? "" : ", in whole groups of " + Formats.quoted(group))
                + (groups.copies == 0
                        ? ""
                        : ", with " + Formats.count(groups.copies, "copy") + " kept beside the rows that they repeat");
    }

    /**
     * In an order that the seed and the cells decide, so that a table sorted another way is split alike.
     *
     * @param apart whether identical rows go to unrelated places, and not side by side
     */
    private static int[] byContent(Table table, long seed, int[] rows, boolean apart) {
        long[] hashes = table.rowHashes();
        long salt = RandomStream.SPLIT.from(seed).nextLong();
        // The row limit fits in the low bits, so a sort of plain numbers does it.
        long[] keys = Arrays.stream(rows)
                .mapToLong(row -> TableFingerprint.mix(hashes[row] ^ salt) << ROW_BITS | row)
                .toArray();
        Arrays.parallelSort(keys);
        int[] sorted = rowsOf(keys);
        boolean moved = false;
        for (int i = 1, repeat = 0; apart && i < keys.length; i++) {
            repeat = hashes[sorted[i]] == hashes[sorted[i - 1]] ? repeat + 1 : 0;
            keys[i] = repeat == 0
                    ? keys[i]
                    : TableFingerprint.mix((hashes[sorted[i]] ^ salt) + repeat) << ROW_BITS | sorted[i];
            moved |= repeat > 0;
        }
        if (moved) {
            Arrays.parallelSort(keys);
        }
        return moved ? rowsOf(keys) : sorted;
    }

    private static int[] rowsOf(long[] keys) {
        return Arrays.stream(keys)
                .mapToInt(key -> (int) key & ((1 << ROW_BITS) - 1))
                .toArray();
    }

    /** A row without a time counts as the earliest. */
    private static int[] latestFirst(Table table, DataRecipe recipe, int[] rows) {
        String name = recipe.time();
        if (name == null) {
            return IntStream.range(0, rows.length)
                    .map(i -> rows[rows.length - 1 - i])
                    .toArray();
        }
        double[] times = TimeOrder.of(table.column(name));
        if (Arrays.stream(rows).allMatch(row -> Double.isNaN(times[row]))) {
            throw new BadInput("The time column " + Formats.quoted(name) + " has no dates or numbers. Choose another.");
        }
        return Arrays.stream(byContent(table, recipe.seed(), rows, false))
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -times[row]))
                .mapToInt(row -> row)
                .toArray();
    }

    /** Makes groups of unbroken stretches of time, since a row beside one that was trained on is not a fair test. */
    private static Split.Strata stretches(Table table, int[] ordered, Split split, RowGroups groups) {
        int[] stretch = new int[table.rows()];
        Arrays.fill(stretch, -1);
        int[] seen = new int[2];
        for (int row : ordered) {
            int side = split.isHeldOut(row) ? 1 : 0;
            long all = side == 1 ? split.heldOut().length : split.training().length;
            int own = (int) (STRETCHES_OF_TIME * (side + seen[side]++ / (double) all));
            int root = groups.groupOf(row);
            stretch[root] = stretch[root] < 0 ? own : stretch[root];
        }
        return new Split.Strata(row -> 0, row -> stretch[groups.groupOf(row)]);
    }
}
