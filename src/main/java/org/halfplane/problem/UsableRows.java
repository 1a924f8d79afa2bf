package org.halfplane.problem;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.FilterCondition;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Which rows of a table a recipe can learn from or be scored on. */
final class UsableRows {
    private UsableRows() {}

    /** The rows in ascending order. Adds a note for each reason that rows were left out. */
    static int[] of(Table table, DataRecipe recipe, IntPredicate candidate, List<String> notes) {
        int[] rows = IntStream.range(0, table.rows()).filter(candidate).toArray();
        rows = keep(
                rows,
                FilterCondition.on(table, recipe.filter()),
                "outside the filter " + Formats.quoted(recipe.filter()),
                notes);
        if (rows.length == 0 && !recipe.filter().isBlank()) {
            throw new BadInput("No row meets the filter " + Formats.quoted(recipe.filter()) + ". Loosen it.");
        }
        String weight = recipe.weight();
        if (weight != null) {
            NumberColumn weights = table.column(weight).asNumbers();
            rows = keep(rows, row -> !weights.isMissing(row), "without a weight", notes);
            if (Arrays.stream(rows).noneMatch(row -> weights.value(row) > 0)) {
                throw new BadInput(
                        "The weight " + Formats.quoted(weight) + " has no positive number. Choose another column.");
            }
        }
        for (String name : recipe.targets()) {
            Column column = table.column(name);
            Column target = recipe.task() == Task.REGRESS ? column.asNumbers() : column;
            rows = keep(rows, row -> !target.isMissing(row), "without " + Formats.quoted(name), notes);
            if (rows.length == 0) {
                throw new BadInput("The target " + Formats.quoted(name) + " has no "
                        + (target == column ? "values" : "numbers") + ". Choose another target.");
            }
        }
        return rows;
    }

    /** Overwrites {@code rows}, so use only the result. */
    private static int[] keep(int[] rows, IntPredicate usable, String reason, List<String> notes) {
        int kept = 0;
        for (int row : rows) {
            if (usable.test(row)) {
                rows[kept++] = row;
            }
        }
        if (kept == rows.length) {
            return rows;
        }
        notes.add("Left out " + Formats.count(rows.length - kept, "row") + " " + reason + ".");
        return Arrays.copyOf(rows, kept);
    }
}
