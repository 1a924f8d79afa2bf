package org.halfplane.workflow.advice;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.ColumnSummary.Kind;
import org.halfplane.data.FilterCondition;
import org.halfplane.data.Limits;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.problem.SkewedColumns;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** The choices that a table starts with. The rows of a test file have no say in them. */
public final class DefaultRecipe {
    private static final Pattern CLASS_NAME =
            Pattern.compile("(class|label|species|category|diagnosis)( (label|name|id))?|is signal");
    private static final Pattern TARGET_NAME = Pattern.compile("target|outcome|response");
    private static final int FEW_VALUES = 12;

    private DefaultRecipe() {}

    /** Predicts a column named like a class or a target, else the last that can be predicted. */
    public static Recipe recipe(Table table) {
        if (table.columns().size() < 2) {
            throw new BadInput(table.name() + " has only one column, "
                    + Formats.quoted(table.names().get(0))
                    + ". A network needs an input and a target: check the separator.");
        }
        String best = null;
        int bestRank = 0;
        for (Column column : table.columns()) {
            int rank = rank(column, ColumnSummary.of(column, table.testFrom()));
            if (rank > 0 && rank >= bestRank) {
                best = column.name();
                bestRank = rank;
            }
        }
        if (best == null) {
            throw new BadInput(table.name()
                    + " has no column that can be predicted: each is empty, constant, dates or free text.");
        }
        return forTargets(table, Recipe.DEFAULT, List.of(best));
    }

    private static int rank(Column column, ColumnSummary facts) {
        if (facts.distinct() < 2 || !(facts.kind() == Kind.NUMBER || facts.kind() == Kind.CATEGORY)) {
            return 0;
        }
        String name = ColumnLookup.words(column.name());
        if (CLASS_NAME.matcher(name).matches() || TARGET_NAME.matcher(name).matches()) {
            return 3;
        }
        return 2 * facts.missing() > column.size() || ColumnAdvice.flaw(column, facts) != null ? 1 : 2;
    }

    /** The base with these targets, and the task and inputs that suit them. */
    public static Recipe forTargets(Table table, Recipe base, List<String> targets) {
        return forTargets(table, base, targets, task(table, targets));
    }

    public static Recipe forTargets(Table table, Recipe base, List<String> targets, Task task) {
        List<String> names = targets.stream()
                .map(name -> table.column(name).name())
                .distinct()
                .toList();
        Recipe aimed = base.with(
                        DataRecipe.SIGNAL,
                        base.data().targets().isEmpty() || base.data().targets().equals(names)
                                ? base.get(DataRecipe.SIGNAL)
                                : "")
                .with(DataRecipe.TARGETS, names)
                .with(DataRecipe.TASK, task);
        Map<String, String> reasons = ColumnAdvice.of(table, aimed).reasons();
        return aimed.with(
                DataRecipe.INPUTS,
                table.names().stream()
                        .filter(name -> !ColumnAdvice.hasOtherRole(aimed, name) && !reasons.containsKey(name))
                        .toList());
    }

    /** Text is classes, and so are whole numbers with few values that recur. */
    public static Task task(Table table, List<String> targets) {
        Column column = table.column(targets.get(0));
        ColumnSummary facts = ColumnSummary.of(column, table.testFrom());
        int most = CLASS_NAME.matcher(ColumnLookup.words(column.name())).matches() ? Limits.CLASSES : FEW_VALUES;
        boolean few =
                facts.whole() && facts.distinct() <= most && 2 * facts.distinct() <= table.testFrom() - facts.missing();
        boolean classes = facts.kind() != Kind.NUMBER || few || (facts.whole() && facts.distinct() <= 2);
        return classes && targets.stream().distinct().count() == 1 ? Task.CLASSIFY : Task.REGRESS;
    }

    /**
     * The recipe with other targets. What the user has ticked and unticked stays so; every other column follows the
     * defaults for the new targets.
     */
    public static Recipe retarget(Table table, Recipe recipe, List<String> targets, Task task) {
        Set<String> offered = Set.copyOf(
                forTargets(table, recipe, recipe.data().targets(), recipe.data().task())
                        .data()
                        .inputs());
        Recipe freed = recipe;
        for (Setting<String> role : List.of(DataRecipe.WEIGHT, DataRecipe.GROUP)) {
            freed = targets.contains(recipe.get(role)) ? freed.with(role, "") : freed;
        }
        Recipe next = forTargets(table, freed, targets, task);
        Set<String> ticked = Set.copyOf(recipe.data().inputs());
        Set<String> suggested = Set.copyOf(next.data().inputs());
        return next.with(
                DataRecipe.INPUTS,
                table.names().stream()
                        .filter(name -> !ColumnAdvice.hasOtherRole(next, name))
                        .filter(name -> ticked.contains(name) == offered.contains(name)
                                ? suggested.contains(name)
                                : ticked.contains(name))
                        .toList());
    }

    /**
     * The recipe for a table that was read again or had a file added. Every setting stays that still has a meaning
     * there. If the columns have changed, the targets and inputs are chosen afresh.
     */
    public static Recipe carry(Table before, Recipe recipe, Table table) {
        // Row numbers mean nothing once rows have come or gone.
        Recipe kept = recipe.with(
                DataRecipe.EXCLUDED,
                recipe.data().excluded().stream()
                        .filter(row -> before.testFrom() == table.testFrom() && row < table.testFrom())
                        .toList());
        if (!recipe.data().targets().isEmpty() && before.names().equals(table.names())) {
            return kept;
        }
        List<String> targets = recipe(table).data().targets();
        Recipe present = kept.withColumns(names -> names.stream()
                .filter(name -> table.names().contains(name) && !targets.contains(name))
                .toList());
        return forTargets(table, present.copying(recipe, DataRecipe.TARGETS), targets)
                .with(DataRecipe.FILTER, usableFilter(table, recipe));
    }

    private static String usableFilter(Table table, Recipe recipe) {
        try {
            FilterCondition.on(table, recipe.data().filter());
            return recipe.data().filter();
        } catch (BadInput namesAnotherColumn) {
            return "";
        }
    }

    /** The inputs and numeric targets that are skewed on the training rows and not yet logged. */
    public static List<String> skewed(Problem problem) {
        if (problem.split().training().length == 0) {
            return List.of();
        }
        Recipe recipe = problem.recipe();
        List<String> names = Stream.concat(
                        recipe.data().inputs().stream(),
                        recipe.data().task() == Task.REGRESS ? recipe.data().targets().stream() : Stream.empty())
                .filter(name -> !recipe.data().logged().contains(name)
                        && !recipe.data().categories().contains(name))
                .toList();
        return SkewedColumns.columns(problem.table(), names, problem.split().training());
    }
}
