package org.halfplane.workflow.advice;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.ColumnSummary.Kind;
import org.halfplane.data.FilterCondition;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.problem.SkewedColumns;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** The choices that a table starts with. The rows of a test file have no say in them. */
public final class DefaultRecipe {
    private static final Pattern TARGET_NAME = Pattern.compile(
            "(class|label|species|category|diagnosis)( (label|name|id))?|is signal|target|outcome|response");

    private static final double MANY_TIMES = 8;

    /** The settings that are chosen with the inputs, from the table and the targets. */
    public static final List<Setting<?>> SPLIT_SETTINGS = List.of(DataRecipe.GROUP, DataRecipe.SPLIT, DataRecipe.TIME);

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
        if (TARGET_NAME.matcher(name).matches()) {
            return 3;
        }
        return 2 * facts.missing() > column.size()
                        || ColumnAdvice.flaw(column, facts) != null
                        || isRowNumber(column, facts)
                ? 1
                : 2;
    }

    private static boolean isRowNumber(Column column, ColumnSummary facts) {
        return facts.whole()
                && facts.max() - facts.min() == column.size() - 1
                && facts.distinct() == Math.min(column.size(), ColumnSummary.MANY)
                && column.size() > 9;
    }

    /** The base with these targets, and the task, inputs and split that suit them. */
    public static Recipe forTargets(Table table, Recipe base, List<String> targets) {
        return forTargets(table, base, targets, TaskGuess.of(table, targets));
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
        ColumnAdvice advice = ColumnAdvice.of(table, aimed);
        Recipe split = withSplit(aimed, advice.dependence());
        return withWeight(
                table,
                split.with(
                        DataRecipe.INPUTS,
                        table.names().stream()
                                .filter(name -> !ColumnAdvice.hasOtherRole(split, name)
                                        && !advice.reasons().containsKey(name))
                                .toList()),
                aimed.get(DataRecipe.WEIGHT));
    }

    /** A group or a split that the recipe has already stays. */
    private static Recipe withSplit(Recipe recipe, Dependence found) {
        Recipe grouped = recipe.data().group() == null
                ? recipe.with(DataRecipe.GROUP, Objects.requireNonNullElse(found.group(), ""))
                : recipe;
        return found.inTime() && recipe.data().split() == SplitMethod.RANDOM
                ? grouped.with(DataRecipe.SPLIT, SplitMethod.TIME)
                        .with(DataRecipe.TIME, Objects.requireNonNullElse(found.time(), ""))
                : grouped;
    }

    /**
     * With this weight column, or none if the name is empty. The classes are balanced only if the weights shift their
     * shares many times over, as cross-sections do, since the lighter class would then hardly be learned.
     */
    public static Recipe withWeight(Table table, Recipe recipe, String name) {
        Recipe weighted = recipe.with(DataRecipe.WEIGHT, name)
                .with(
                        DataRecipe.INPUTS,
                        recipe.data().inputs().stream()
                                .filter(input -> !input.equals(name))
                                .toList());
        if (name.isEmpty() || recipe.data().task() != Task.CLASSIFY) {
            return weighted.with(DataRecipe.BALANCE, false);
        }
        NumberColumn weights = table.column(name).asNumbers();
        LabelColumn classes = table.column(recipe.data().targets().get(0)).asLabels();
        DoubleSummaryStatistics meanWeights = IntStream.range(0, table.testFrom())
                .filter(row -> weights.value(row) > 0 && !classes.isMissing(row))
                .boxed()
                .collect(Collectors.groupingBy(classes::code, Collectors.averagingDouble(weights::value)))
                .values()
                .stream()
                .mapToDouble(mean -> mean)
                .summaryStatistics();
        return weighted.with(DataRecipe.BALANCE, meanWeights.getMax() > MANY_TIMES * meanWeights.getMin());
    }

    /**
     * The recipe with other targets. What the user has ticked, unticked or chosen stays so. Every other column, and the
     * split, follow the defaults for the new targets.
     */
    public static Recipe retarget(Table table, Recipe recipe, List<String> targets, Task task) {
        Recipe open = recipe.copying(Recipe.DEFAULT, SPLIT_SETTINGS);
        Recipe offered =
                forTargets(table, open, recipe.data().targets(), recipe.data().task());
        boolean ownSplit =
                SPLIT_SETTINGS.stream().anyMatch(setting -> !recipe.get(setting).equals(offered.get(setting)));
        Recipe freed = ownSplit ? recipe : open;
        for (Setting<String> role : List.of(DataRecipe.WEIGHT, DataRecipe.GROUP)) {
            freed = targets.contains(freed.get(role)) ? freed.with(role, "") : freed;
        }
        Recipe suggested = forTargets(table, freed, targets, task);
        Recipe next = ownSplit ? suggested.copying(freed, SPLIT_SETTINGS) : suggested;
        Set<String> ticked = Set.copyOf(recipe.data().inputs());
        Set<String> before = Set.copyOf(offered.data().inputs());
        Set<String> after = Set.copyOf(suggested.data().inputs());
        return next.copying(
                        recipe.get(DataRecipe.BALANCE).equals(offered.get(DataRecipe.BALANCE)) ? next : recipe,
                        DataRecipe.BALANCE)
                .with(
                        DataRecipe.INPUTS,
                        table.names().stream()
                                .filter(name -> !ColumnAdvice.hasOtherRole(next, name))
                                .filter(name -> ticked.contains(name) == before.contains(name)
                                        ? after.contains(name)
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
