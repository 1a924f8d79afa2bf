package org.halfplane.problem;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.data.TableFingerprint;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.SplitMethod;

/** Which rows must stay together in every split: those of one group, and the copies of a row. */
final class RowGroups {
    /** With this many values in one input, a held-out row always has near neighbours to be predicted from. */
    private static final int CONTINUOUS = 30;

    /** Each row's parent in a union-find forest. */
    private final int[] parent;

    /** How many of the rows repeat the inputs of an earlier one; 0 if copies are not kept together. */
    final int copies;

    /** How many rows of a test file repeat the inputs of a row of the table. */
    int copiesInTestFile;

    RowGroups(Table table, DataRecipe recipe, int[] rows) {
        parent = IntStream.range(0, table.rows()).toArray();
        copies = recipe.split() == SplitMethod.ROWS
                ? 0
                : joinCopies(table, recipe.inputs().stream().map(table::column).toList(), rows);
        String name = recipe.group();
        if (name != null) {
            LabelColumn groups = table.column(name).asLabels();
            int[] first = new int[groups.labels().size()];
            Arrays.fill(first, -1);
            for (int row : rows) {
                if (!groups.isMissing(row)) {
                    int code = groups.code(row);
                    first[code] = first[code] < 0 ? row : first[code];
                    parent[groupOf(row)] = groupOf(first[code]);
                }
            }
        }
        Arrays.setAll(parent, this::groupOf);
    }

    /** A row of the same group, which is the same for all of it. */
    int groupOf(int row) {
        int root = row;
        while (parent[root] != root) {
            if (parent[root] != parent[parent[root]]) {
                parent[root] = parent[parent[root]];
            }
            root = parent[root];
        }
        return root;
    }

    private int joinCopies(Table table, List<Column> inputs, int[] rows) {
        long[] hashes = TableFingerprint.rowHashes(inputs, table.rows());
        // An open hash table of rows, counted from 1. Boxed keys would take a second on a million rows.
        int[] slots = new int[4 * Integer.highestOneBit(rows.length)];
        int repeats = 0;
        for (int row : rows) {
            int slot = (int) hashes[row] & (slots.length - 1);
            while (slots[slot] > 0 && hashes[slots[slot] - 1] != hashes[row]) {
                slot = (slot + 1) & (slots.length - 1);
            }
            repeats += slots[slot] > 0 ? 1 : 0;
            slots[slot] = slots[slot] > 0 ? slots[slot] : row + 1;
            parent[row] = slots[slot] - 1;
            copiesInTestFile += row >= table.testFrom() && parent[row] < table.testFrom() ? 1 : 0;
        }
        if (repeats > 0 && mustRecur(table, inputs, rows.length - repeats)) {
            Arrays.setAll(parent, row -> row);
            copiesInTestFile = 0;
            return 0;
        }
        return repeats;
    }

    /** Where the inputs have few combinations, as in a designed experiment, equal inputs are replicates and not copies. */
    private static boolean mustRecur(Table table, List<Column> inputs, int distinctRows) {
        double combinations = 1;
        for (Column column : inputs) {
            int distinct = ColumnSummary.of(column, table.testFrom()).distinct();
            combinations *= column instanceof NumberColumn && distinct >= CONTINUOUS
                    ? Double.POSITIVE_INFINITY
                    : Math.max(1, distinct);
        }
        return combinations < 10.0 * distinctRows;
    }
}
