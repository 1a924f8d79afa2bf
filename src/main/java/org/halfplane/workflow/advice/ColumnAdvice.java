package org.halfplane.workflow.advice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * What a table's cells suggest for a choice of targets. No column is left out for its name.
 *
 * @param reasons why a column is not an input by default, by its name
 * @param giveaways the inputs that each decide the target alone
 * @param weight a column to offer as the weight
 */
public record ColumnAdvice(
        Map<String, Reason> reasons,
        List<String> giveaways,
        Dependence dependence,
        @Nullable String weight) {
    static final ColumnAdvice NONE = new ColumnAdvice(Map.of(), List.of(), Dependence.NONE, null);

    private static final Pattern NAMED_WEIGHT = Pattern.compile(
            "((event|evt|ev|sample|sampling|case|row|mc|gen|survey|total|kaggle) ?)?(weights?|wgt|wght)");

    public enum Reason {
        EMPTY("no values"),
        CONSTANT("constant"),
        CENSORED("mostly past a limit"),
        DATES("dates or times"),
        TEXT("labels that hardly repeat"),
        COUNTER("row number"),
        SORTED_COUNTER("row number, sorted"),
        GROUP("groups the rows"),
        TIME("orders the rows in time"),
        PREDICTION("an earlier prediction"),
        LEAK("gives the target away");

        private final String text;

        Reason(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }

        /** What follows the column's name in a sentence. */
        String explanation() {
            return this == SORTED_COUNTER
                    ? "is a row number in a table that is wholly or partly sorted by the target"
                    : text;
        }

        /** Whether the column might be a real input after all. */
        boolean isDoubtful() {
            return this == SORTED_COUNTER || this == LEAK;
        }
    }

    public static ColumnAdvice of(Table table, Recipe recipe) {
        TargetEvidence target = TargetEvidence.of(table, recipe.data());
        List<Column> free = table.columns().stream()
                .filter(column -> !recipe.data().targets().contains(column.name()))
                .toList();
        @Nullable Reason[] found = new Reason[free.size()];
        boolean[] decisive = new boolean[free.size()];
        WorkerPool.run(found.length, (c, worker) -> {
            found[c] = reason(target, free.get(c));
            decisive[c] = found[c] == null && target.isGivenBy(free.get(c));
        });
        Dependence dependence = Dependence.of(
                target,
                free.stream()
                        .filter(column -> !column.name().equals(recipe.data().weight())
                                && !recipe.data().categories().contains(column.name()))
                        .toList());
        Map<String, Reason> reasons = new LinkedHashMap<>();
        List<String> giveaways = new ArrayList<>();
        String weight = null;
        for (int c = 0; c < found.length; c++) {
            Column column = free.get(c);
            Reason reason = found[c];
            if (column.name().equals(dependence.group())
                    || (reason != Reason.DATES && column.name().equals(dependence.time()))) {
                reasons.put(column.name(), column.name().equals(dependence.group()) ? Reason.GROUP : Reason.TIME);
            } else if (reason != null) {
                reasons.put(column.name(), reason);
            } else if (decisive[c]) {
                giveaways.add(column.name());
            }
            boolean numbers = column instanceof NumberColumn
                    && column.unit().isEmpty()
                    && target.summary(column).distinct() > 1;
            // A plain "weight" is more often a mass, unless it was written from the class.
            String name = ColumnLookup.words(column.name());
            boolean named = NAMED_WEIGHT.matcher(name).matches() && (reason == Reason.LEAK || !name.equals("weight"));
            weight = weight == null && numbers && named ? column.name() : weight;
        }
        if (reasons.size() == free.size()) {
            // With nothing else to learn from, a column that was only suspected is the input.
            reasons.values()
                    .removeIf(reason -> reason.isDoubtful()
                            || reason == Reason.COUNTER
                            || reason == Reason.GROUP
                            || reason == Reason.TIME);
            return new ColumnAdvice(reasons, List.of(), Dependence.NONE, null);
        }
        return new ColumnAdvice(reasons, giveaways, dependence, weight);
    }

    private static @Nullable Reason reason(TargetEvidence target, Column column) {
        Reason flaw = flaw(column, target.summary(column));
        if (flaw != null) {
            return flaw;
        } else if (target.isPrediction(column)) {
            return Reason.PREDICTION;
        } else if (target.isCounter(column)) {
            return !target.isRelatedTo(column)
                    ? Reason.COUNTER
                    : target.isMeasured(column) ? null : Reason.SORTED_COUNTER;
        }
        return target.isWrittenFromClass(column) ? Reason.LEAK : null;
    }

    /** What keeps a column from being an input, whatever the target; null if nothing does. */
    static @Nullable Reason flaw(Column column, ColumnSummary summary) {
        if (2 * summary.censored() > column.size()) {
            return Reason.CENSORED;
        } else if (summary.distinct() < 2) {
            return summary.distinct() == 0 ? Reason.EMPTY : Reason.CONSTANT;
        }
        return summary.kind() == ColumnSummary.Kind.DATE
                ? Reason.DATES
                : summary.kind() == ColumnSummary.Kind.TEXT ? Reason.TEXT : null;
    }

    /** Whether the column is a target, the weight or the group. */
    public static boolean hasOtherRole(Recipe recipe, String name) {
        return recipe.data().targets().contains(name)
                || name.equals(recipe.data().weight())
                || name.equals(recipe.data().group());
    }

    /** Which columns are not inputs of this recipe, and why. */
    public List<String> notes(Recipe recipe) {
        Map<Reason, List<String>> left = new LinkedHashMap<>();
        reasons.forEach((name, reason) -> {
            if (!recipe.data().inputs().contains(name) && !hasOtherRole(recipe, name)) {
                left.computeIfAbsent(reason, first -> new ArrayList<>()).add(name);
            }
        });
        return left.entrySet().stream()
                .map(entry ->
                        "Not an input (" + entry.getKey().text() + "): " + Formats.list(entry.getValue(), 8) + ".")
                .toList();
    }

    /** Why a column is not an input by default; empty if it is one. */
    public String reasonText(String name) {
        Reason reason = reasons.get(name);
        return reason == null ? "" : reason.text();
    }

    /** "target", "input", "weight", "group", "unused" or "unused: constant". */
    public String role(Recipe recipe, String name) {
        DataRecipe data = recipe.data();
        if (hasOtherRole(recipe, name)) {
            return data.targets().contains(name) ? "target" : name.equals(data.weight()) ? "weight" : "group";
        }
        return data.inputs().contains(name)
                ? "input"
                : reasons.containsKey(name) ? "unused: " + reasonText(name) : "unused";
    }
}
