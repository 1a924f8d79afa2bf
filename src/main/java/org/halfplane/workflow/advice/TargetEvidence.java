package org.halfplane.workflow.advice;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;

/** What a sample of the rows shows of how each column is related to the first target. */
record TargetEvidence(Table table, Column target, int[] sample, Variogram variogram) {
    private static final int FEWEST_ROWS = 20;
    private static final int FEW_VALUES = 12;

    /** The share of the target's variation that may be left when a column is said to give it. */
    private static final double UNEXPLAINED = 0.02;

    static TargetEvidence of(Table table, DataRecipe recipe) {
        Column column = table.column(recipe.targets().get(0));
        Column target = recipe.task() == Task.CLASSIFY ? column.asLabels() : column.asNumbers();
        int[] sample = Arrays.stream(Variogram.sample(table))
                .filter(row -> !target.isMissing(row))
                .toArray();
        return new TargetEvidence(table, target, sample, new Variogram(target, sample));
    }

    ColumnSummary summary(Column column) {
        return ColumnSummary.of(column, table.testFrom());
    }

    /** Whether this column alone all but decides the target. */
    boolean isGivenBy(Column column) {
        int[] order = sortedBy(column);
        boolean few = column instanceof LabelColumn || distinct(column, order) <= FEW_VALUES;
        IntPredicate equal = i -> Variogram.key(column, order[i]) == Variogram.key(column, order[i - 1]);
        // Rows with one value may be copies, so among many numbers the rows with the next value must agree too.
        double unlike = few
                ? variogram.between(order, equal)
                : Math.max(variogram.betweenNeighbours(order), variogram.between(order, equal.negate()));
        // Even perfectly sorted classes change once between each and the next.
        return order.length >= Math.max(FEWEST_ROWS, sample.length / 2)
                && variogram.variesIn(order)
                && (unlike <= UNEXPLAINED || (!few && variogram.isSortedBy(order)));
    }

    /** Whether it is the classes under other names. */
    boolean isRenamedBy(Column column) {
        return target instanceof LabelColumn
                && distinct(column, sample) == distinct(target, sample)
                && isGivenBy(column);
    }

    /**
     * Whether the column was written from the class and not measured. It decides the class, and in some class it takes
     * only a few values, as the weights of simulated events do.
     */
    boolean isWrittenFromClass(Column column) {
        if (!(target instanceof LabelColumn classes)
                || column instanceof LabelColumn
                || summary(column).whole()) {
            return isRenamedBy(column);
        }
        return isGivenBy(column)
                && IntStream.range(0, classes.labels().size())
                        .mapToObj(k -> Arrays.stream(sample)
                                .filter(row -> classes.code(row) == k && !column.isMissing(row))
                                .toArray())
                        .anyMatch(rows ->
                                distinct(column, rows) <= Math.min(FEW_VALUES, rows.length / 20.0) && rows.length > 0);
    }

    /** Whether it is whole numbers that never repeat, and that either run with the rows or fill their range. */
    boolean isCounter(Column column) {
        ColumnSummary summary = summary(column);
        int rows = table.testFrom();
        if (!summary.whole()
                || summary.missing() > 0
                || rows < 10
                || summary.distinct() < Math.min(rows, ColumnSummary.MANY)
                || distinct(column, sample) < sample.length) {
            return false;
        }
        // A first column that its file left without a name holds the row names of R or pandas.
        boolean rowNames = column == table.columns().get(0)
                && column.name().equals("col1")
                && table.find("col2").isEmpty();
        return rowNames
                || summary.max() - summary.min() < 1.5 * rows
                || new Variogram(column, sample).isSortedBy(sample);
    }

    /** Whether the target changes with the column. */
    boolean isRelatedTo(Column column) {
        return variogram.hasAlikeNeighbours(sortedBy(column));
    }

    /**
     * Whether a counter is more likely a measurement, such as a temperature from 1 to 100, than the numbering of a table
     * that is wholly or partly sorted by its target.
     */
    boolean isMeasured(Column counter) {
        int[] order = sortedBy(counter);
        double unlike = variogram.betweenNeighbours(order);
        boolean inLongRuns = target instanceof LabelColumn
                && (unlike < 0.1 || summary(counter).max() - summary(counter).min() >= table.testFrom());
        return unlike < 0.5 && !inLongRuns && (!variogram.isSortedBy(order) || risesSmoothly(order));
    }

    /** Numbers that were sorted rise by steps of any size. Those that were computed from a counter rise evenly. */
    private boolean risesSmoothly(int[] order) {
        double[] steps = IntStream.range(1, order.length)
                .mapToDouble(i -> Variogram.key(target, order[i]) - Variogram.key(target, order[i - 1]))
                .toArray();
        double changes = IntStream.range(1, steps.length)
                .mapToDouble(i -> Math.abs(steps[i] - steps[i - 1]))
                .sum();
        return changes < 0.4 * Math.abs(Arrays.stream(steps).sum());
    }

    /** Whether it is one of the columns that {@code predict} adds for this target. */
    boolean isPrediction(Column column) {
        String name = column.name();
        return name.equals("predicted_" + target.name())
                || (name.startsWith("p_")
                        && target instanceof LabelColumn classes
                        && classes.labels().contains(name.substring(2)));
    }

    private int[] sortedBy(Column column) {
        return Variogram.sortedBy(row -> Variogram.key(column, row), sample);
    }

    private static long distinct(Column column, int[] rows) {
        double[] keys = Arrays.stream(rows)
                .mapToDouble(row -> Variogram.key(column, row))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return IntStream.range(0, keys.length)
                .filter(i -> i == 0 || keys[i] != keys[i - 1])
                .count();
    }
}
