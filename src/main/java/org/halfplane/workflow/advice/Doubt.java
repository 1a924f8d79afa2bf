package org.halfplane.workflow.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;

/**
 * A choice that the table could not settle. The recipe takes the safer reading, and this offers the other.
 *
 * @param text what was seen and what was done
 * @param action the other reading, as a button's title
 * @param change makes the other reading of a recipe
 * @param isScored whether the other reading's score is worth a fit of its own
 */
public record Doubt(String text, String action, UnaryOperator<Recipe> change, boolean isScored) {
    private static final int MOST_COLUMNS = 3;

    /** The doubts that this recipe leaves, the weightiest first. */
    public static List<Doubt> all(Problem problem, ColumnAdvice advice) {
        DataRecipe data = problem.recipe().data();
        Table table = problem.table();
        List<Doubt> doubts = new ArrayList<>();
        if (table.testFrom() == table.rows() && data.holdout() > 0) {
            doubts.addAll(ofSplit(table, data, advice.dependence()));
        }
        advice.giveaways().stream()
                .filter(name -> data.inputs().contains(name) && data.inputs().size() > 1)
                .limit(1)
                .forEach(name -> doubts.add(new Doubt(
                        Formats.quoted(name)
                                + " alone gives the target almost exactly. Check that it is known before the target is.",
                        "Leave it out",
                        recipe -> withInput(table, recipe, name, false),
                        true)));
        String weight = advice.weight();
        if (weight != null && data.weight() == null) {
            doubts.add(new Doubt(
                    Formats.quoted(weight) + " may say what each row counts for.",
                    "Use it as the weight",
                    recipe -> DefaultRecipe.withWeight(table, recipe, weight),
                    false));
        }
        advice.reasons().entrySet().stream()
                .filter(left -> left.getValue().isDoubtful()
                        && !data.inputs().contains(left.getKey())
                        && !ColumnAdvice.hasOtherRole(problem.recipe(), left.getKey()))
                .limit(MOST_COLUMNS)
                .forEach(left -> doubts.add(new Doubt(
                        Formats.quoted(left.getKey()) + " " + left.getValue().explanation()
                                + ", so it is not an input.",
                        "Use it as an input",
                        recipe -> withInput(table, recipe, left.getKey(), true),
                        true)));
        return doubts;
    }

    private static List<Doubt> ofSplit(Table table, DataRecipe data, Dependence found) {
        String group = found.group();
        if (group != null && group.equals(data.group())) {
            return List.of(new Doubt(
                    "Rows with the same " + Formats.quoted(group)
                            + " are held out together, so the score is for an unseen group.",
                    "Split at random, with " + Formats.quoted(group) + " as an input",
                    recipe -> withInput(table, recipe.with(DataRecipe.GROUP, ""), group, true)
                            .with(DataRecipe.SPLIT, SplitMethod.RANDOM),
                    true));
        } else if (group != null && data.group() == null) {
            return List.of(new Doubt(
                    "Rows with the same " + Formats.quoted(group)
                            + " are both trained on and held out, so the score says nothing of an unseen group.",
                    "Hold them out together",
                    recipe -> withInput(table, recipe.with(DataRecipe.GROUP, group), group, false),
                    false));
        } else if (found.inTime() && data.split() == SplitMethod.TIME) {
            return List.of(new Doubt(
                    "The rows run in time and neighbours have similar targets, so the latest rows are held out.",
                    "Hold out random rows",
                    recipe -> recipe.with(DataRecipe.SPLIT, SplitMethod.RANDOM),
                    true));
        } else if (found.inTime()) {
            String time = Objects.requireNonNullElse(found.time(), "");
            return List.of(new Doubt(
                    "The rows run in time and neighbours have similar targets, so a score on random rows flatters.",
                    "Hold out the latest rows",
                    recipe -> recipe.with(DataRecipe.SPLIT, SplitMethod.TIME).with(DataRecipe.TIME, time),
                    false));
        }
        return List.of();
    }

    private static Recipe withInput(Table table, Recipe recipe, String name, boolean on) {
        Set<String> inputs = Set.copyOf(recipe.data().inputs());
        return recipe.with(
                DataRecipe.INPUTS,
                table.names().stream()
                        .filter(other -> other.equals(name) ? on : inputs.contains(other))
                        .toList());
    }
}
