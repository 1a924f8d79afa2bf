package org.halfplane.workflow.advice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Recipe;

/** What the window says of each column of a table, in the table's order. */
public record TableOverview(Table table, List<ColumnSummary> summaries, ColumnAdvice advice) {
    public static TableOverview of(Table table, Recipe recipe) {
        Optional<Column> target = recipe.data().targets().stream().findFirst().flatMap(table::find);
        boolean hasTarget = table.rows() > 0 && target.isPresent();
        ColumnAdvice advice = hasTarget ? ColumnAdvice.of(table, recipe) : ColumnAdvice.NONE;
        Stream<ColumnSummary> each = table.columns().stream().map(column -> ColumnSummary.of(column, table.rows()));
        return new TableOverview(table, each.toList(), advice);
    }
}
