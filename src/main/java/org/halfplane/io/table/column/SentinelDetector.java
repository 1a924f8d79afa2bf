package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.CellRule;
import org.halfplane.data.NumberColumn;
import org.halfplane.text.Formats;

/** Finds numbers such as -999 that stand for "missing": round, repeated and far outside the other values. */
public final class SentinelDetector {
    private static final Pattern NINES = Pattern.compile("-?9{2,}(\\.9+|\\.25)?|-?9\\.9+e\\d\\d");
    private static final Pattern ROUND = Pattern.compile("-([1-9]0{2,}|([1-8])\\2{2,}|3276[78])|-?1e[23]\\d");

    private SentinelDetector() {}

    /**
     * Returns the sentinels of each column. Each column is first judged alone. A negative sentinel that was found in
     * any column then needs less evidence in the others: it only has to lie well below their other values.
     */
    public static List<List<Double>> detect(List<NumberColumn> columns) {
        Range[] ranges = new Range[columns.size()];
        List<List<Double>> found =
                columns.stream().<List<Double>>map(column -> new ArrayList<>()).toList();
        WorkerPool.run(columns.size(), (c, worker) -> ranges[c] = findAtExtremes(columns.get(c), found.get(c)));
        List<Double> shared = found.stream()
                .flatMap(List::stream)
                .filter(value -> value < 0)
                .distinct()
                .limit(4)
                .toList();
        WorkerPool.run(columns.size(), (c, worker) -> {
            for (double value : shared) {
                if (!found.get(c).contains(value) && value <= ranges[c].min) {
                    List<Double> more = new ArrayList<>(found.get(c));
                    more.add(value);
                    Range rest = value < ranges[c].min ? ranges[c] : Range.of(columns.get(c), more);
                    if (rest.min >= 0 || rest.min - value > rest.max - rest.min) {
                        found.get(c).add(value);
                    }
                }
            }
        });
        return found;
    }

    /** Adds the smallest and largest values to {@code found} while they are sentinels. Returns the range of the rest. */
    private static Range findAtExtremes(NumberColumn column, List<Double> found) {
        Range range = Range.of(column, found);
        List<Double> extremes = DoubleStream.of(range.min, range.max)
                .filter(SentinelDetector::looksLikeSentinel)
                .boxed()
                .distinct()
                .toList();
        if (extremes.isEmpty() || found.size() > 3) {
            return range;
        }
        Range rest = Range.of(
                column, Stream.concat(found.stream(), extremes.stream()).toList());
        List<Double> sentinels = extremes.stream()
                .filter(value -> isSentinel(column, value, rest))
                .toList();
        return found.addAll(sentinels) ? findAtExtremes(column, found) : range;
    }

    private static boolean looksLikeSentinel(double value) {
        String text = Formats.exact(value);
        return NINES.matcher(text).matches() || ROUND.matcher(text).matches();
    }

    /** Whether the value repeats enough and lies far enough from the rest. All nines need less evidence than -200. */
    private static boolean isSentinel(NumberColumn column, double value, Range rest) {
        long times = column.countEqualTo(value);
        double gap = Math.max(rest.min - value, value - rest.max);
        double width = rest.max - rest.min;
        if (!(width > 0)) {
            return value <= -999
                    && times > 1
                    && rest.min >= 0
                    && NINES.matcher(Formats.exact(value)).matches();
        } else if (!NINES.matcher(Formats.exact(value)).matches()) {
            return times > 2 && gap > 2 * width;
        } else if (value > 0) {
            return times > 1 && gap > 3 * width;
        }
        return times > 1 ? gap > width || (rest.min >= 0 && value < rest.min) : value <= -999 && gap > 2 * width;
    }

    /** The range of a column, without its detection limits and without the given numbers. */
    private record Range(double min, double max) {
        static Range of(NumberColumn column, List<Double> without) {
            CellRule rule = new CellRule(CellRule.Censored.MISSING, without);
            double min = Double.POSITIVE_INFINITY;
            double max = Double.NEGATIVE_INFINITY;
            for (int row = 0; row < column.size(); row++) {
                double written = column.written(row);
                if ((written < min || written > max) && !Double.isNaN(rule.apply(written, column.limitSign(row)))) {
                    min = Math.min(min, written);
                    max = Math.max(max, written);
                }
            }
            return new Range(min, max);
        }
    }
}
