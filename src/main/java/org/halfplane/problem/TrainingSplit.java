package org.halfplane.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.Labels;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * The rows that a recipe trains on and holds out.
 *
 * @param description how the held-out rows were chosen
 * @param notes which rows were left out, and why
 */
public record TrainingSplit(
        Split split, Split.Strata strata, String description, List<WildCell> wildCells, List<String> notes) {
    private static final int FEWEST_ROWS = 3;

    /** A split with no groups and no rows left out. */
    static TrainingSplit whole(Split split, String description) {
        return new TrainingSplit(split, new Split.Strata(row -> 0, row -> -1), description, List.of(), List.of());
    }

    static TrainingSplit of(Table table, DataRecipe recipe, Progress progress) {
        checkTargets(recipe);
        List<String> notes = new ArrayList<>();
        BitSet leftOut = new BitSet();
        recipe.excluded().stream().filter(row -> row >= 0 && row < table.rows()).forEach(leftOut::set);
        if (!leftOut.isEmpty()) {
            notes.add("Left out " + Formats.count(leftOut.cardinality(), "row") + " excluded by hand.");
        }
        // Rows are excluded after the split where it allows, so that excluding one does not move the others.
        int[] rows =
                UsableRows.of(table, recipe, row -> recipe.split() != SplitMethod.ROWS || !leftOut.get(row), notes);
        long usable = Arrays.stream(rows).filter(row -> !leftOut.get(row)).count();
        if (usable < FEWEST_ROWS) {
            throw new BadInput(table.name() + " has only " + Formats.count(usable, "usable row")
                    + ". Training needs at least " + FEWEST_ROWS + ".");
        }
        progress.check();
        HoldOut held = HoldOut.of(table, recipe, rows, notes, progress);
        Split split = leftOut.isEmpty() ? held.split() : held.split().keeping(row -> !leftOut.get(row));
        if (table.testFrom() < table.rows()) {
            checkTestRows(table, recipe, split);
        }
        List<WildCell> wild = WildCell.find(table, recipe, split, progress);
        wild.forEach(cell -> leftOut.set(cell.row()));
        split = wild.isEmpty() ? split : split.keeping(row -> !leftOut.get(row));
        if (split.training().length < 2) {
            throw new BadInput("Too few rows are left to train on. Hold out fewer.");
        }
        return new TrainingSplit(split, held.strata(), held.description(), wild, notes);
    }

    TrainingSplit with(Split other, List<String> otherNotes) {
        return new TrainingSplit(other, strata, description, wildCells, List.copyOf(otherNotes));
    }

    private static void checkTargets(DataRecipe recipe) {
        if (recipe.targets().isEmpty()) {
            throw new BadInput("No target is chosen. Choose the column to predict.");
        }
        for (String input : recipe.inputs()) {
            if (recipe.targets().contains(input)) {
                throw new BadInput(Formats.quoted(input) + " is the target, so it cannot also be an input.");
            }
        }
    }

    private static void checkTestRows(Table table, DataRecipe recipe, Split split) {
        int[] rows = split.heldOut();
        if (rows.length == 0) {
            throw new BadInput("No row of the test file has " + Formats.list(recipe.targets(), 6)
                    + " and meets the filter, so none can be scored.");
        }
        for (String name : recipe.inputs()) {
            if (rows.length > 1 && Arrays.stream(rows).allMatch(table.column(name)::isMissing)) {
                throw new BadInput(
                        "The test file has no values of the input " + Formats.quoted(name) + ". Leave it out.");
            }
        }
        if (recipe.task() == Task.CLASSIFY) {
            Column target = table.column(recipe.targets().get(0));
            List<String> trained = labels(target, split.training());
            if (Collections.disjoint(trained, labels(target, rows))) {
                throw new BadInput("No class in the test file is one that the table has. "
                        + Formats.quoted(target.name()) + " is " + Formats.list(labels(target, rows), 4)
                        + " there, but " + Formats.list(trained, 4) + " in " + table.name() + ". Spell them alike.");
            }
        }
    }

    private static List<String> labels(Column column, int[] rows) {
        return Arrays.stream(rows)
                .mapToObj(column.asLabels()::text)
                .distinct()
                .sorted(Labels.ORDER)
                .map(Formats::quoted)
                .toList();
    }
}
