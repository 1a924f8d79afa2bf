package org.halfplane.workflow;

import java.util.List;
import java.util.Map;
import org.halfplane.data.ColumnFacts;
import org.halfplane.data.Table;
import org.halfplane.model.Recipe;

/** What the window says of each column of a table, in the table's order. */
public record Overview(Table table, List<ColumnFacts> facts, Advice advice) {
    public static Overview of(Table table, Recipe recipe) {
        boolean aimed = table.rows() > 0
                && !recipe.targets().isEmpty()
                && table.find(recipe.targets().get(0)).isPresent();
        return new Overview(
                table,
                table.columns().stream()
                        .map(column -> ColumnFacts.of(column, table.rows()))
                        .toList(),
                aimed ? Advice.of(table, recipe) : new Advice(Map.of(), null, null));
    }
}
