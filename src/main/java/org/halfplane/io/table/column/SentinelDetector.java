package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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

    /** The columns with their sentinels added to their rules. One that is plain in some columns is also one in others where it is out of place. */
    public static List<NumberColumn> found(List<NumberColumn> columns) {
        Span[] spans = new Span[columns.size()];
        List<List<Double>> found =
                columns.stream().<List<Double>>map(column -> new ArrayList<>()).toList();
        WorkerPool.run(columns.size(), (c, worker) -> spans[c] = peel(columns.get(c), found.get(c)));
        List<Double> shared = found.stream()
                .flatMap(List::stream)
                .filter(value -> value < 0)
                .distinct()
                .limit(4)
                .toList();
        WorkerPool.run(columns.size(), (c, worker) -> {
            for (double value : shared) {
                if (!found.get(c).contains(value) && value <= spans[c].min) {
                    List<Double> more = new ArrayList<>(found.get(c));
                    more.add(value);
                    Span rest = value < spans[c].min ? spans[c] : Span.of(columns.get(c), more);
                    if (rest.min >= 0 || rest.min - value > rest.max - rest.min) {
                        found.get(c).add(value);
                    }
                }
            }
        });
        return IntStream.range(0, columns.size())
                .mapToObj(c -> with(columns.get(c), found.get(c)))
                .toList();
    }

    private static NumberColumn with(NumberColumn column, List<Double> more) {
        CellRule rule = column.rule();
        return column.withRule(new CellRule(
                rule.censored(),
                Stream.concat(rule.sentinels().stream(), more.stream())
                        .distinct()
                        .toList()));
    }

    /** Takes sentinels off either end until neither end is one, and gives the span of what is left. */
    private static Span peel(NumberColumn column, List<Double> found) {
        Span span = Span.of(column, found);
        List<Double> ends = DoubleStream.of(span.min, span.max)
                .filter(SentinelDetector::isRound)
                .boxed()
                .distinct()
                .toList();
        if (ends.isEmpty() || found.size() > 3) {
            return span;
        }
        Span rest = Span.of(column, Stream.concat(found.stream(), ends.stream()).toList());
        List<Double> plain =
                ends.stream().filter(value -> isPlain(column, value, rest)).toList();
        return found.addAll(plain) ? peel(column, found) : span;
    }

    private static boolean isRound(double value) {
        String text = Formats.exact(value);
        return NINES.matcher(text).matches() || ROUND.matcher(text).matches();
    }

    private static boolean isPlain(NumberColumn column, double value, Span rest) {
        long times = column.times(value);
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

    /** Of the numbers without a limit's sign, leaving some out. */
    private record Span(double min, double max) {
        static Span of(NumberColumn column, List<Double> without) {
            CellRule rule = new CellRule(CellRule.Censored.MISSING, without);
            double min = Double.POSITIVE_INFINITY;
            double max = Double.NEGATIVE_INFINITY;
            for (int row = 0; row < column.size(); row++) {
                double written = column.written(row);
                if ((written < min || written > max) && !Double.isNaN(rule.apply(written, column.mark(row)))) {
                    min = Math.min(min, written);
                    max = Math.max(max, written);
                }
            }
            return new Span(min, max);
        }
    }
}
