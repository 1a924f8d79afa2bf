package org.halfplane.workflow.advice;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnSummary;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Task;
import org.hipparchus.stat.regression.SimpleRegression;

/** Tells a target of classes from one of numbers, by its values and by how the other columns change with them. */
public final class TaskGuess {
    /** Whole numbers with no more values than this are classes, since so few show nothing of their order. */
    private static final int TOO_FEW_FOR_A_TREND = 4;

    private static final int FEW_VALUES = 12;
    private static final int MOST_CLASSES = 100;
    private static final int MOST_COLUMNS_ASKED = 40;

    private TaskGuess() {}

    public static Task of(Table table, List<String> targets) {
        Column column = table.column(targets.get(0));
        return targets.stream().distinct().count() == 1
                        && (!(column instanceof NumberColumn numbers) || areClasses(table, numbers))
                ? Task.CLASSIFY
                : Task.REGRESS;
    }

    private static boolean areClasses(Table table, NumberColumn target) {
        ColumnSummary summary = ColumnSummary.of(target, table.testFrom());
        int values = summary.distinct();
        int rowsEach = (table.testFrom() - summary.missing()) / Math.max(1, values);
        if (!summary.whole() || values > MOST_CLASSES || (values > 2 && rowsEach < (values > FEW_VALUES ? 10 : 2))) {
            return false;
        } else if (values <= TOO_FEW_FOR_A_TREND) {
            return true;
        }
        int[] rows = Arrays.stream(Variogram.sample(table))
                .filter(row -> !target.isMissing(row))
                .toArray();
        List<Spread> differing = table.columns().stream()
                .filter(column -> column != target && column instanceof NumberColumn)
                .limit(MOST_COLUMNS_ASKED)
                .map(column -> spread(new Variogram(column, rows), target, rows))
                .filter(Spread::isReal)
                .toList();
        if (differing.isEmpty()) {
            // The other columns say nothing. Counts thin out towards their largest value, and codes need not.
            return values <= FEW_VALUES
                    && 4 * target.countEqualTo(summary.max()) > Collections.max(summary.histogram());
        }
        double trend = differing.stream().mapToDouble(Spread::alongLine).sum()
                / differing.stream().mapToDouble(Spread::betweenValues).sum();
        return values <= FEW_VALUES ? trend < 0.6 : trend < 0.2 && differing.size() > 2;
    }

    /**
     * How much of a column's variation lies between the target's values, and how much of that along a straight line.
     * Both are shares of its variance. Arbitrary codes have little of the second.
     */
    private record Spread(double betweenValues, double alongLine, boolean isReal) {}

    private static Spread spread(Variogram column, NumberColumn target, int[] rows) {
        Map<Double, DoubleSummaryStatistics> byValue = new TreeMap<>();
        SimpleRegression line = new SimpleRegression();
        for (int row : rows) {
            double rank = column.value(row);
            if (!Double.isNaN(rank)) {
                byValue.computeIfAbsent(target.value(row), value -> new DoubleSummaryStatistics())
                        .accept(rank);
                line.addData(target.value(row), rank);
            }
        }
        double mean = byValue.values().stream()
                        .mapToDouble(DoubleSummaryStatistics::getSum)
                        .sum()
                / line.getN();
        double between = byValue.values().stream()
                        .mapToDouble(ranks -> ranks.getCount() * Math.pow(ranks.getAverage() - mean, 2))
                        .sum()
                / line.getTotalSumSquares();
        // By chance, n times that share follows χ² with one degree fewer than there are values.
        int freedom = byValue.size() - 1;
        return new Spread(
                between - (freedom - 1.0) / line.getN(),
                line.getRSquare(),
                between * line.getN() > freedom + 5 * Math.sqrt(2.0 * freedom));
    }
}
