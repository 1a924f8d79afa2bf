package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.NumberColumn;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/**
 * Finds numbers such as -999 that stand for "missing". Only a column's least or greatest value can be one. It is taken
 * as missing if it is written like a code and could hardly be a measurement. If it merely stands apart, it is kept.
 */
public final class SentinelDetector {
    private static final Pattern NINES = Pattern.compile("-?9{2,}(\\.9+|\\.25)?|-9");
    private static final Pattern ROUND = Pattern.compile("-([1-9]0{2,}|([1-8])\\2{2,}|3276[78])");
    private static final Pattern HUGE = Pattern.compile("-?(1|9\\.9+)e[2-9]\\d");

    /** A gap of this many times the range of the other values is more than a cap or a long tail leaves. */
    private static final int FAR = 10;

    /** A column with this many different values holds measurements, and not a list of prices or sizes. */
    private static final int MANY_VALUES = 20;

    /** A column's numbers that are taken as missing, and those that are kept although they may stand for it. */
    public record Findings(List<Double> missing, List<Double> doubtful) {}

    private SentinelDetector() {}

    /** A negative code that is certain in one column is also missing wherever else it stands apart. */
    public static List<Findings> detect(List<NumberColumn> columns) {
        Findings[] found = new Findings[columns.size()];
        WorkerPool.run(found.length, (c, worker) -> found[c] = find(columns.get(c), List.of(), List.of()));
        List<Double> certain = Arrays.stream(found)
                .flatMap(findings -> findings.missing.stream())
                .filter(value -> value < 0)
                .distinct()
                .toList();
        if (!certain.isEmpty()) {
            WorkerPool.run(found.length, (c, worker) -> found[c] = find(columns.get(c), found[c].missing, certain));
        }
        return List.of(found);
    }

    /** Judges the extremes that are left without the {@code known} codes, and repeats that while it finds more. */
    private static Findings find(NumberColumn column, List<Double> known, List<Double> certain) {
        Values all = Values.of(column, known);
        List<Double> extremes = DoubleStream.of(all.min, all.max)
                .filter(value -> isCode(value) || (value < 0 && value == all.min && column.countEqualTo(value) > 1))
                .boxed()
                .distinct()
                .toList();
        Values rest = extremes.isEmpty()
                ? all
                : Values.of(
                        column, Stream.concat(known.stream(), extremes.stream()).toList());
        List<Double> missing = new ArrayList<>(known);
        List<Double> doubtful = new ArrayList<>();
        for (double value : rest.endInNine() ? List.<Double>of() : extremes) {
            boolean repeats = column.countEqualTo(value) > 1;
            boolean apart = isCode(value) && rest.gap(value) > rest.width() / 3;
            boolean onlyNegative = value < 0 && rest.min >= 0;
            if (certain.contains(value) ? apart || onlyNegative : isMissing(value, repeats, rest)) {
                missing.add(value);
            } else if (repeats && ((apart && rest.width() > 0) || (onlyNegative && rest.sample.size() >= 5))) {
                doubtful.add(value);
            }
        }
        return missing.size() > known.size() ? find(column, missing, certain) : new Findings(missing, doubtful);
    }

    private static boolean isCode(double value) {
        return Double.isFinite(value) && Stream.of(NINES, ROUND, HUGE).anyMatch(form -> matches(form, value));
    }

    private static boolean matches(Pattern form, double value) {
        return form.matcher(Formats.exact(value)).matches();
    }

    private static boolean isMissing(double value, boolean repeats, Values rest) {
        boolean far = rest.width() > 0 && rest.gap(value) > FAR * rest.width();
        if (matches(HUGE, value)) {
            return far;
        } else if (value <= -99 && matches(NINES, value)) {
            // Among values that are all negative, such as debts or cold temperatures, only a far one is suspect.
            boolean outside = far || (rest.max >= 0 && rest.gap(value) > rest.width());
            return repeats ? outside || (rest.min >= 0 && rest.max >= 0) : outside && value <= -999;
        }
        // A code such as 999 or -200 is also a likely price or loss, and one such as 99.99 always may be.
        boolean mayBePrice = rest.isShortList() || Formats.exact(value).endsWith(".99");
        return repeats && far && isCode(value) && Math.abs(value) >= 99 && !mayBePrice;
    }

    /** The range and the first few different values of a column, without its detection limits and the given numbers. */
    private record Values(double min, double max, Set<Double> sample) {
        static Values of(NumberColumn column, List<Double> without) {
            double min = Double.POSITIVE_INFINITY;
            double max = Double.NEGATIVE_INFINITY;
            Set<Double> sample = new HashSet<>();
            for (int row = 0; row < column.size(); row++) {
                double value = column.value(row);
                // Most columns have no candidate, so the sample is gathered only once one has been set aside.
                boolean sampled = !without.isEmpty() && sample.size() < MANY_VALUES && !Double.isNaN(value);
                if ((value < min || value > max || sampled)
                        && column.limitSign(row) == LimitSign.NONE
                        && !without.contains(value)) {
                    min = Math.min(min, value);
                    max = Math.max(max, value);
                    if (sampled) {
                        sample.add(value);
                    }
                }
            }
            return new Values(min, max, sample);
        }

        double width() {
            return max - min;
        }

        /** How far outside the range the value lies; NaN if there are no values. */
        double gap(double value) {
            return min > max ? Double.NaN : Math.max(min - value, value - max);
        }

        /** Like 10, 25 and 50, and unlike measurements or the grades 1 to 5. */
        boolean isShortList() {
            return sample.size() < MANY_VALUES && sample.size() <= width();
        }

        /** Among prices such as 4.99 and 19.99, nines are no sign of a code. */
        boolean endInNine() {
            long nines = sample.stream()
                    .filter(value -> Formats.exact(value).endsWith("9"))
                    .count();
            return nines > 2 && 3 * nines > 2L * sample.size();
        }
    }
}
