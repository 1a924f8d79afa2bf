package org.halfplane.workflow.advice;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Recipe;

/** What the window says of each column of a table, in the table's order. */
public record TableOverview(Table table, List<ColumnSummary> facts, ColumnAdvice advice) {
    public static TableOverview of(Table table, Recipe recipe) {
        List<String> targets = recipe.data().targets();
        boolean hasTarget = table.rows() > 0
                && !targets.isEmpty()
                && table.find(targets.get(0)).isPresent();
        ColumnAdvice advice = hasTarget ? ColumnAdvice.of(table, recipe) : new ColumnAdvice(Map.of(), null, null);
        Stream<ColumnSummary> summaries =
                table.columns().stream().map(column -> ColumnSummary.of(column, table.rows()));
        return new TableOverview(table, summaries.toList(), advice);
    }
}
