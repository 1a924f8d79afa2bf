package org.halfplane.plot;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.halfplane.model.Input;

/** Chooses an axis's range so that the data fill it. Far outliers are left outside the range. */
public final class AxisRange {
    private static final int MOST_SORTED = 20_000;

    private AxisRange() {}

    /** {@code positions} must be in random order, because only the first are sorted. NaN is a missing value. */
    public static Axis of(Input input, double[] positions) {
        if (input.isCategory()) {
            return Axis.of(input.title(), input.labels());
        }

        double[] sorted = sortedSample(positions);
        double low = input.scale().straighten(input.min());
        double high = input.scale().straighten(input.max());
        if (sorted.length >= 8) {
            int trim = Math.max(1, sorted.length / 200);
            double from = sorted[trim];
            double to = sorted[sorted.length - 1 - trim];
            double tolerance = sorted.length < 100 ? 1.5 : sorted.length < 2_000 ? 0.4 : 0.15;
            double margin = to > from ? (to - from) * tolerance : Double.POSITIVE_INFINITY;
            low = Arrays.stream(positions).filter(u -> u >= from - margin).min().orElse(low);
            high = Arrays.stream(positions).filter(u -> u <= to + margin).max().orElse(high);
        }
        return withMargins(new Axis(input.title(), low, high, input.scale().log()));
    }

    public static double[] sortedSample(double[] positions) {
        DoubleStream sample = Arrays.stream(positions).limit(MOST_SORTED);
        return sample.filter(Double::isFinite).sorted().toArray();
    }

    /** Extends each end to a tick if one lies just beyond the data, and otherwise by a small margin. */
    private static Axis withMargins(Axis data) {
        Axis padded = data.padded(0.03);
        double min = padded.min();
        double max = padded.max();
        for (Axis.Tick tick : padded.ticks(6)) {
            min = tick.at() < data.min() ? tick.at() : min;
            max = tick.at() > data.max() ? Math.min(max, tick.at()) : max;
        }
        return data.between(min, max);
    }
}
