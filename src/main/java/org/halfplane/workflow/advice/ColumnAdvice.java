package org.halfplane.workflow.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.ColumnSummary.Kind;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * What a table's columns suggest for a choice of targets.
 *
 * @param reasons why a column is not an input by default, by its name
 * @param weight a column that is named like a weight
 * @param group a repeated label that determines the target
 */
public record ColumnAdvice(
        Map<String, String> reasons,
        @Nullable String weight,
        @Nullable String group) {
    private static final String INDEX = "row index";
    private static final Pattern IDENTIFIER =
            Pattern.compile("(.* )?(id|uid|uuid|serial)( .*)?|(.*[^z] ?)?code( old| new)?|cod .*|zip ?code");
    private static final Pattern COUNTER = Pattern.compile(
            "(.* )?(no|nr|num|number|#|index|idx|key)|record|row|rownames|obs|entry|event|run|sample|site|case|unnamed.*|col1");
    private static final Pattern QUANTITY =
            Pattern.compile("\\p{L}\\d*|(.* )?(time|year|month|week|day|hour|age|dose|depth|step)s?( .*)?");
    private static final Pattern DATE = Pattern.compile("(.* )?(date|datetime|timestamp)( .*)?");
    private static final Pattern WEIGHT = Pattern.compile(
            "((event|evt|ev|sample|sampling|case|row|mc|gen|survey|total|kaggle) ?)?(weights?|wgt|wght)");
    private static final Pattern BOOKKEEPING =
            Pattern.compile("(.* )?(label|class|target|truth|flag|process|signal|source|file|dataset)( .*)?");

    public static ColumnAdvice of(Table table, Recipe recipe) {
        LeakDetector target = new LeakDetector(table, recipe.data());
        Map<String, String> reasons = new LinkedHashMap<>();
        List<Column> free = table.columns().stream()
                .filter(column -> !recipe.data().targets().contains(column.name()))
                .toList();
        ColumnSummary[] facts = new ColumnSummary[free.size()];
        WorkerPool.run(facts.length, (c, worker) -> facts[c] = ColumnSummary.of(free.get(c), table.testFrom()));
        String weight = null;
        Column group = null;
        for (int c = 0; c < facts.length; c++) {
            Column column = free.get(c);
            if (weight == null && facts[c].kind() == Kind.NUMBER && facts[c].distinct() > 1 && isNamedWeight(column)) {
                weight = column.name();
            }
            boolean naming =
                    column instanceof LabelColumn || (facts[c].whole() && isNamed(column, IDENTIFIER, COUNTER));
            boolean better = group == null || (column instanceof LabelColumn && group instanceof NumberColumn);
            if (better && naming && facts[c].kind() != Kind.DATE && target.isGroupedBy(column)) {
                group = column;
            }
        }
        for (int c = 0; c < facts.length; c++) {
            String flaw = flaw(free.get(c), facts[c]);
            String reason = flaw == null ? leak(free.get(c), facts[c], target, group) : flaw;
            if (reason != null) {
                reasons.put(free.get(c).name(), reason);
            }
        }
        if (reasons.size() == free.size()) {
            // With nothing else to learn from, 1, 2, 3… is the input.
            reasons.values().removeIf(reason -> reason.equals(INDEX) || reason.equals(LeakDetector.REASON));
        }
        return new ColumnAdvice(reasons, weight, group == null ? null : group.name());
    }

    /** Whether the column is a target, the weight or the group. */
    public static boolean hasOtherRole(Recipe recipe, String name) {
        return recipe.data().targets().contains(name)
                || name.equals(recipe.data().weight())
                || name.equals(recipe.data().group());
    }

    /** What keeps a column from being an input, whatever the target; null if nothing does. */
    static @Nullable String flaw(Column column, ColumnSummary facts) {
        if (2 * facts.censored() > column.size()) {
            return "mostly past a limit";
        } else if (facts.distinct() < 2) {
            return facts.distinct() == 0 ? "no values" : "constant";
        } else if (facts.kind() == Kind.DATE || isNamed(column, DATE)) {
            return "dates or times";
        } else if (facts.kind() == Kind.TEXT) {
            boolean prose =
                    column.asLabels().labels().stream().limit(20).anyMatch(label -> label.split(" ").length > 3);
            return prose
                    ? "free text"
                    : 10L * facts.distinct() > 9L * (column.size() - facts.missing())
                            ? "identifier"
                            : "too many labels";
        } else if (facts.kind() == Kind.CATEGORY || !facts.whole()) {
            return facts.kind() == Kind.CATEGORY && facts.distinct() > 20 && isNamed(column, IDENTIFIER)
                    ? "identifier"
                    : null;
        }
        NumberColumn numbers = column.asNumbers();
        int rows = Math.min(column.size(), ColumnSummary.MANY);
        boolean counting = IntStream.range(1, rows).allMatch(row -> numbers.value(row) == numbers.value(row - 1) + 1);
        if (counting
                && rows > 2
                && (isNamed(column, COUNTER)
                        || (facts.min() <= 1 && facts.min() >= 0 && rows > 9 && !isNamed(column, QUANTITY)))) {
            return INDEX;
        }
        boolean unique =
                IntStream.range(0, rows).mapToDouble(numbers::value).distinct().count() == rows && rows > 9;
        return isNamed(column, IDENTIFIER)
                        || (unique && isNamed(column, COUNTER) && !column.name().equals("col1"))
                ? "identifier"
                : null;
    }

    private static @Nullable String leak(
            Column column, ColumnSummary facts, LeakDetector target, @Nullable Column group) {
        if (column.name().startsWith("predicted_") || target.isProbability(column.name())) {
            return "an earlier prediction";
        }
        boolean discrete = column instanceof LabelColumn || facts.whole();
        // Grams are not event weights, however well they tell mice from rats.
        boolean eventWeight = isNamedWeight(column)
                && (facts.min() < 1 || !ColumnLookup.words(column.name()).startsWith("weight"));
        boolean clerical = eventWeight || (discrete && isNamed(column, BOOKKEEPING));
        boolean grouping = group != null && discrete && (column == group || target.restates(column, group));
        boolean renaming = column instanceof LabelColumn && (target.isRenamedBy(column) || target.isGroupedBy(column));
        return grouping || renaming || (clerical && target.follows(column)) ? LeakDetector.REASON : null;
    }

    private static boolean isNamedWeight(Column column) {
        return column.unit().isEmpty() && isNamed(column, WEIGHT);
    }

    private static boolean isNamed(Column column, Pattern... patterns) {
        String name = ColumnLookup.words(column.name());
        return name.length() < 200
                && Arrays.stream(patterns)
                        .anyMatch(pattern -> pattern.matcher(name).matches());
    }

    /** For the command line: what was left out of this recipe and why, and the offers that it has not taken up. */
    public List<String> notes(Recipe recipe, boolean defaultInputs) {
        Map<String, List<String>> left = new LinkedHashMap<>();
        reasons.forEach((name, reason) -> {
            if (defaultInputs && !recipe.data().inputs().contains(name) && !hasOtherRole(recipe, name)) {
                left.computeIfAbsent(reason, r -> new ArrayList<>()).add(name);
            }
        });
        List<String> notes = new ArrayList<>();
        left.forEach((reason, names) -> notes.add("Not an input (" + reason + "): " + Formats.list(names, 8) + "."));
        if (weight != null && recipe.data().weight() == null) {
            notes.add(Formats.quoted(weight)
                    + " is named like a weight. If it says what each row counts for, give it as --weight.");
        }
        if (group != null && recipe.data().group() == null) {
            notes.add("Rows that share " + Formats.quoted(group)
                    + " share the target, so a random hold-out flatters. Give it as --group.");
        }
        return notes;
    }

    /** "target", "input", "weight", "group", "unused" or "unused: constant". */
    public String role(Recipe recipe, String name) {
        if (hasOtherRole(recipe, name)) {
            return recipe.data().targets().contains(name)
                    ? "target"
                    : name.equals(recipe.data().weight()) ? "weight" : "group";
        }
        return recipe.data().inputs().contains(name)
                ? "input"
                : "unused" + (reasons.containsKey(name) ? ": " + reasons.get(name) : "");
    }
}
