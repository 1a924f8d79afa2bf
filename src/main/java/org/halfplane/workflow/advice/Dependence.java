package org.halfplane.workflow.advice;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.TimeOrder;
import org.jspecify.annotations.Nullable;

/**
 * What the table shows of rows that are not independent, so that a random split would flatter a model.
 *
 * @param group a column of many labels whose rows stand together or share the target, such as a drill hole
 * @param inTime whether the rows run in time, with the target following its neighbours
 * @param time the column that orders them; null if it is the order of the rows
 */
public record Dependence(
        @Nullable String group, boolean inTime, @Nullable String time) {
    static final Dependence NONE = new Dependence(null, false, null);

    private static final int FEWEST_GROUPS = 8;
    private static final int FEWEST_SCATTERED_GROUPS = 20;
    private static final int FEWEST_ROWS_IN_TIME = 20;
    private static final int MOST_INPUTS_ASKED = 30;

    /** The columns are those that have no other role. */
    static Dependence of(TargetEvidence target, List<Column> columns) {
        int[] rows = IntStream.range(0, target.table().testFrom()).toArray();
        String group = columns.stream()
                .sorted(Comparator.comparing(column -> column instanceof NumberColumn))
                .filter(column -> isGroup(target, column, rows))
                .map(Column::name)
                .findFirst()
                .orElse(null);
        if (rows.length < FEWEST_ROWS_IN_TIME) {
            return new Dependence(group, false, null);
        }
        for (Column column : columns) {
            if (target.summary(column).kind() == ColumnSummary.Kind.DATE) {
                double[] times = TimeOrder.of(column);
                int[] order = Variogram.sortedBy(row -> times[row], rows);
                // Between different dates only, since the rows of one date may be those of one group.
                double unlike = target.variogram().between(order, i -> times[order[i]] != times[order[i - 1]]);
                if (unlike
                        < 1 - Math.max(0.2, 3 / Math.sqrt(target.summary(column).distinct()))) {
                    return new Dependence(group, true, column.name());
                }
            }
        }
        if (group != null
                || columns.size() < 2
                || !drifts(target.variogram(), rows)
                || !classesRecur(target.target(), rows)) {
            return new Dependence(group, false, null);
        }
        Column counter = columns.stream()
                .filter(column -> target.isCounter(column) && new Variogram(column, target.sample()).isSortedBy(rows))
                .findFirst()
                .orElse(null);
        // A neighbour gives the target away through a counter, or through an input that drifts as well.
        boolean leaks = (counter != null && target.variogram().roughnessGrowth(rows) < 10)
                || columns.stream()
                        .filter(column -> column instanceof NumberColumn)
                        .limit(MOST_INPUTS_ASKED)
                        .anyMatch(column -> drifts(new Variogram(column, target.sample()), rows));
        return new Dependence(null, leaks, leaks && counter != null ? counter.name() : null);
    }

    /** False if a common class lies almost wholly in one half of the table, as it does if the table is more or less sorted. */
    private static boolean classesRecur(Column target, int[] rows) {
        if (!(target instanceof LabelColumn classes)) {
            return true;
        }
        int[] all = classes.counts(rows);
        int[] early = classes.counts(Arrays.copyOf(rows, rows.length / 2));
        return IntStream.range(0, all.length)
                .allMatch(k -> 20 * all[k] < rows.length || 20 * Math.min(early[k], all[k] - early[k]) >= all[k]);
    }

    /** Each value follows the last. A sorted column does not count, and nor does noise around a trend. */
    private static boolean drifts(Variogram column, int[] order) {
        return column.betweenNeighbours(order) < 0.5
                && column.roughnessGrowth(order) > 1.6
                && !column.isSortedBy(order);
    }

    private static boolean isGroup(TargetEvidence target, Column column, int[] rows) {
        ColumnSummary summary = target.summary(column);
        int filled = rows.length - summary.missing();
        if (summary.distinct() < FEWEST_GROUPS
                || 2 * filled < rows.length
                || summary.kind() == ColumnSummary.Kind.DATE
                || (column instanceof NumberColumn && !summary.whole())) {
            return false;
        }
        IntPredicate starts = row -> Double.compare(Variogram.key(column, row), Variogram.key(column, row - 1)) != 0;
        int[] firsts = IntStream.range(0, rows.length)
                .filter(row -> (row == 0 || starts.test(row)) && !column.isMissing(row))
                .toArray();
        // The labels must stand in runs, and few may come back in a later run.
        boolean together = 1.5 * firsts.length <= filled
                && firsts.length
                        <= 1.5
                                * Arrays.stream(firsts)
                                        .mapToDouble(row -> Variogram.key(column, row))
                                        .distinct()
                                        .count();
        if (column instanceof LabelColumn) {
            return together
                    ? !target.isRenamedBy(column)
                    : summary.distinct() >= FEWEST_SCATTERED_GROUPS
                            && 2 * summary.distinct() <= filled
                            && target.isGivenBy(column)
                            && !target.isRenamedBy(column);
        }
        // Numbers are labels if the target jumps from one to the next. It would change gradually with a real input.
        double across = together ? target.variogram().between(rows, starts) : 0;
        return across > 0.35
                && across > 1.5 * target.variogram().between(rows, starts.negate())
                && !target.isRenamedBy(column);
    }
}
