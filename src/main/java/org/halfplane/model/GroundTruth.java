package org.halfplane.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.jspecify.annotations.Nullable;

/** Each row's observed class or numeric targets, and its weight. */
public final class GroundTruth {
    public static final int UNKNOWN = LabelColumn.MISSING;

    private final Target target;
    private final boolean balanced;
    private final int[] classes;
    private final List<NumberColumn> values;
    private final @Nullable NumberColumn weights;

    /** If the table lacks the target, no row is known. If it lacks the weight column, every row weighs 1. */
    public GroundTruth(Table table, Target target, DataRecipe recipe) {
        this.target = target;
        balanced = recipe.balancesClasses();
        String weight = recipe.weight();
        // Look the inputs up too, so that an input named Co is not mistaken for an absent target named CO.
        List<String> wanted = Stream.of(target.columns().stream(), Stream.ofNullable(weight), recipe.inputs().stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
        int[] found = new ColumnLookup(table.names()).indexesOf(wanted);
        int weightAt = weight == null ? -1 : found[wanted.indexOf(weight)];
        weights = weightAt < 0 ? null : table.columns().get(weightAt).asNumbers();
        List<Column> columns = target.columns().stream()
                .map(name -> found[wanted.indexOf(name)])
                .filter(at -> at >= 0)
                .map(table.columns()::get)
                .toList();
        boolean present = columns.size() == target.columns().size();
        values = present && target instanceof Target.Numbers numbers
                ? IntStream.range(0, columns.size())
                        .mapToObj(k -> numbers.variables().get(k).read(columns.get(k)))
                        .toList()
                : List.of();
        classes = present && target instanceof Target.Classes named
                ? codes(columns.get(0).asLabels(), named)
                : new int[0];
    }

    private static int[] codes(LabelColumn column, Target.Classes target) {
        int[] positions = column.positionsIn(target.names());
        int[] codes = new int[column.size()];
        for (int row = 0; row < codes.length; row++) {
            codes[row] = column.isMissing(row) ? UNKNOWN : positions[column.code(row)];
        }
        return codes;
    }

    public Target target() {
        return target;
    }

    /** Whether the row has a class of the model's, or every numeric target. */
    public boolean knows(int row) {
        for (int k = 0; k < values.size(); k++) {
            if (values.get(k).isMissing(row)) {
                return false;
            }
        }
        return !values.isEmpty() || classOf(row) != UNKNOWN;
    }

    /** An index into the target's names, or {@link #UNKNOWN}. */
    public int classOf(int row) {
        return classes.length == 0 ? UNKNOWN : classes[row];
    }

    /** A numeric target in its own units; NaN if unknown. */
    public double value(int row, int answer) {
        return values.isEmpty() ? Double.NaN : values.get(answer).value(row);
    }

    /** A numeric target in the units that it is judged in: its logarithm, if it is logged. */
    public double judged(int row, int k) {
        return target instanceof Target.Numbers numbers
                ? numbers.variables().get(k).position(value(row, k))
                : Double.NaN;
    }

    /** What output k is trained towards: a scaled number, or the index of the class. */
    public double encoded(int row, int k) {
        return target instanceof Target.Numbers numbers
                ? numbers.variables().get(k).encode(value(row, k))
                : classOf(row);
    }

    public boolean isWeighted() {
        return weights != null;
    }

    /** Whether the classes get equal total weight. */
    public boolean isBalanced() {
        return balanced;
    }

    /** The raw weight, which may be negative; 1 without a weight column, and 0 where that column is empty. */
    public double weight(int row) {
        return weights == null ? 1 : weights.isMissing(row) ? 0 : weights.value(row);
    }

    /** The weights that training and scores give these rows, with a mean of 1. A negative weight counts as none. */
    public double[] trainingWeights(int[] rows) {
        double[] scaled = new double[rows.length];
        double[] totals = new double[balanced ? target.names().size() : 1];
        for (int i = 0; i < rows.length; i++) {
            scaled[i] = Math.max(0, weight(rows[i]));
            totals[balanced ? Math.max(0, classOf(rows[i])) : 0] += scaled[i];
        }
        long present = Arrays.stream(totals).filter(total -> total > 0).count();
        for (int i = 0; (balanced || isWeighted()) && i < rows.length; i++) {
            double total = totals[balanced ? Math.max(0, classOf(rows[i])) : 0];
            scaled[i] = total > 0 ? scaled[i] / total * rows.length / present : 0;
        }
        return scaled;
    }
}
