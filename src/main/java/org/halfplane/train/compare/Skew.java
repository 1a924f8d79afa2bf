package org.halfplane.train.compare;

import java.util.Arrays;
import java.util.List;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.hipparchus.stat.descriptive.moment.Skewness;

/** Finds the columns that are better logged. */
public final class Skew {
    private static final double LONG_TAIL = 1;

    private Skew() {}

    /** Those that, on these rows, are never negative and have a long upper tail which the logarithm at least halves. */
    public static List<String> columns(Table table, List<String> names, int[] rows) {
        return names.stream()
                .filter(name -> table.column(name) instanceof NumberColumn numbers && isSkewed(numbers, rows))
                .toList();
    }

    private static boolean isSkewed(NumberColumn column, int[] rows) {
        double[] values = Arrays.stream(rows)
                .mapToDouble(column::value)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        if (Arrays.stream(values).anyMatch(value -> value < 0)) {
            return false;
        }
        double floor = Arrays.stream(values).filter(value -> value > 0).min().orElse(1) / 2;
        // In units of the floor, since the library takes a tiny variance for none.
        double[] ratios =
                Arrays.stream(values).map(value -> Math.max(1, value / floor)).toArray();
        double plain = new Skewness().evaluate(ratios, 0, ratios.length);
        double logged =
                new Skewness().evaluate(Arrays.stream(ratios).map(Math::log).toArray(), 0, ratios.length);
        return plain > LONG_TAIL && Math.abs(logged) < plain / 2;
    }
}
