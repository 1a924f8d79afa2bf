package org.halfplane.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.model.Target;
import org.halfplane.model.TargetFitter;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * The rows that a recipe trains on and holds out, and the target as the training rows show it.
 *
 * @param notes which rows were left out, and why none is held out
 */
record TrainingSplit(Split split, Split.Strata strata, Target target, List<String> notes) {
    private static final int FEWEST_ROWS = 3;

    /** With fewer rows than this, every one is needed for training. */
    private static final int FEWEST_TO_HOLD_OUT = 12;

    static TrainingSplit of(Table table, DataRecipe recipe, Progress progress) {
        checkTargets(recipe);
        List<String> notes = new ArrayList<>();
        int[] rows = UsableRows.of(table, recipe, notes);
        if (rows.length < FEWEST_ROWS) {
            throw new BadInput(table.name() + " has only " + Formats.count(rows.length, "usable row")
                    + ". Training needs at least " + FEWEST_ROWS + ".");
        }
        progress.check();
        Split.Strata strata = strata(table, recipe);
        Split split = split(table, recipe, rows, strata, notes, progress);
        progress.check();
        if (split.training().length < 2) {
            throw new BadInput("Too few rows are left to train on. Hold out fewer.");
        }
        Target target = recipe.task() == Task.CLASSIFY
                ? TargetFitter.classes(table, recipe, split.training())
                : TargetFitter.numbers(table, recipe, split.training());
        return new TrainingSplit(split, strata, target, notes);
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

    private static Split.Strata strata(Table table, DataRecipe recipe) {
        LabelColumn classes = recipe.task() == Task.CLASSIFY
                ? table.column(recipe.targets().get(0)).asLabels()
                : null;
        String group = recipe.group();
        LabelColumn groups = group == null ? null : table.column(group).asLabels();
        return new Split.Strata(classes == null ? row -> 0 : classes::code, groups == null ? row -> -1 : groups::code);
    }

    private static Split split(
            Table table, DataRecipe recipe, int[] rows, Split.Strata strata, List<String> notes, Progress progress) {
        if (table.testFrom() < table.rows()) {
            Split split = Split.of(rows, position -> rows[position] >= table.testFrom());
            checkTestRows(table, recipe, split.heldOut());
            return split;
        } else if (rows.length < FEWEST_TO_HOLD_OUT && recipe.holdout() > 0) {
            notes.add("With only " + Formats.count(rows.length, "row") + ", none is held out.");
            return new Split(rows, new int[0]);
        }
        Split split = Split.holdOut(rows, strata, recipe.holdout(), RandomStream.SPLIT.from(recipe.seed()), progress);
        if (split.heldOut().length == 0 && recipe.holdout() > 0) {
            notes.add("No row is held out: the share is too small, or the groups or classes are too few.");
        }
        return split;
    }

    private static void checkTestRows(Table table, DataRecipe recipe, int[] rows) {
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
    }
}
