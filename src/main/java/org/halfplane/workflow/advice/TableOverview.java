package org.halfplane.workflow.advice;

import java.util.List;
import java.util.Map;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Recipe;

/** What the window says of each column of a table, in the table's order. */
public record TableOverview(Table table, List<ColumnSummary> facts, ColumnAdvice advice) {
    public static TableOverview of(Table table, Recipe recipe) {
        boolean aimed = table.rows() > 0
                && !recipe.data().targets().isEmpty()
                && table.find(recipe.data().targets().get(0)).isPresent();
        return new TableOverview(
                table,
                table.columns().stream()
                        .map(column -> ColumnSummary.of(column, table.rows()))
                        .toList(),
                aimed ? ColumnAdvice.of(table, recipe) : new ColumnAdvice(Map.of(), null, null));
    }
}
