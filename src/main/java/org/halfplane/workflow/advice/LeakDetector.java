package org.halfplane.workflow.advice;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;

/** Measures how fully one column determines the target, on evenly spaced rows outside any test file. */
final class LeakDetector {
    static final String REASON = "gives the target away";

    private static final int MOST_ROWS = 20_000;
    private static final int FEWEST_ROWS = 20;
    private static final int FEWEST_GROUPS = 8;

    /** The share of the target's variety that may be left unexplained. */
    private static final double LEFT = 0.02;

    private final int[] rows;
    private final IntToDoubleFunction target;
    private final List<String> classes;

    LeakDetector(Table table, DataRecipe recipe) {
        Column column = table.column(recipe.targets().get(0));
        Column read = recipe.task() == Task.CLASSIFY ? column.asLabels() : column.asNumbers();
        int step = 1 + table.testFrom() / MOST_ROWS;
        // Runs of neighbours, so that replicates, which usually stand together, are seen together.
        rows = IntStream.range(0, table.testFrom())
                .filter(row -> (row / 16) % step == 0 && !read.isMissing(row))
                .toArray();
        target = values(read);
        classes = read instanceof LabelColumn labels ? labels.labels() : List.of();
    }

    private static IntToDoubleFunction values(Column column) {
        return column instanceof LabelColumn labels ? labels::code : column.asNumbers()::value;
    }

    boolean isProbability(String name) {
        return name.startsWith("p_") && classes.contains(name.substring(2));
    }

    /** Whether its many labels each recur, and always with the same target: replicates of one sample, say. */
    boolean isGroupedBy(Column column) {
        long groups = distinct(column);
        long filled = Arrays.stream(rows).filter(row -> !column.isMissing(row)).count();
        return groups >= Math.max(FEWEST_GROUPS, 2L * classes.size())
                && 2 * groups <= filled
                && 2 * filled > rows.length
                && follows(column);
    }

    /** Whether it is the target under other names. */
    boolean isRenamedBy(Column column) {
        return distinct(column) == classes.size() && left(column, target, true) == 0;
    }

    /** Whether it determines the target only by being another name for the group. */
    boolean restates(Column column, Column group) {
        return follows(column) && left(group, values(column), true) <= 5 * LEFT;
    }

    boolean follows(Column column) {
        return left(column, target, !classes.isEmpty()) <= LEFT;
    }

    private long distinct(Column column) {
        return Arrays.stream(rows).mapToDouble(values(column)).distinct().count();
    }

    /**
     * How much the answer varies between rows that are neighbours in the column, or have the same label, as a share of
     * how much it varies between any two rows.
     */
    private double left(Column column, IntToDoubleFunction answer, boolean nominal) {
        IntToDoubleFunction key = values(column);
        int[] shuffled = Arrays.stream(rows)
                .filter(row -> !column.isMissing(row) && !Double.isNaN(answer.applyAsDouble(row)))
                .toArray();
        RandomStream.shuffle(shuffled, RandomStream.SHUFFLE.from(0));
        int[] sorted = Arrays.stream(shuffled)
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(Integer::intValue)
                .toArray();
        boolean ties = column instanceof LabelColumn || 2 * distinct(column) <= sorted.length;
        double near = variety(
                sorted,
                i -> !ties || key.applyAsDouble(sorted[i]) == key.applyAsDouble(sorted[i - 1]),
                answer,
                nominal);
        double any = variety(shuffled, i -> true, answer, nominal);
        // Even perfectly sorted classes change once between each and the next.
        double unavoidable = nominal && !ties ? (classes.size() - 1.0) / (sorted.length - 1) : 0;
        return sorted.length >= FEWEST_ROWS && any > 0 ? (near - unavoidable) / any : 1;
    }

    private static double variety(int[] order, IntPredicate paired, IntToDoubleFunction answer, boolean nominal) {
        return IntStream.range(1, order.length)
                .filter(paired)
                .mapToDouble(i -> answer.applyAsDouble(order[i]) - answer.applyAsDouble(order[i - 1]))
                .map(step -> nominal ? Math.abs(Math.signum(step)) : step * step)
                .average()
                .orElse(Double.NaN);
    }
}
