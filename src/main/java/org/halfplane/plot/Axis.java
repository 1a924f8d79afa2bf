package org.halfplane.plot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.halfplane.text.Formats;

/** An axis's range and ticks. A position is a value, its natural logarithm on a log axis, or a label's index. */
public record Axis(String title, double min, double max, boolean log, List<String> labels) {
    public record Tick(double at, String text) {}

    public Axis {
        if (!(max > min)) {
            double half = min == 0 || !Double.isFinite(min) ? 0.5 : Math.abs(min) / 20;
            double middle = Double.isFinite(min) ? min : 0.5;
            min = middle - half;
            max = middle + half;
        }
    }

    public Axis(String title, double min, double max, boolean log) {
        this(title, min, max, log, List.of());
    }

    public static Axis linear(String title, double min, double max) {
        return new Axis(title, min, max, false);
    }

    /** {@code from} and {@code to} are positive values, not their logarithms. */
    public static Axis logarithmic(String title, double from, double to) {
        return new Axis(title, Math.log(from), Math.log(to), true);
    }

    /** A category axis, with label i at position i. */
    public static Axis of(String title, List<String> labels) {
        return new Axis(title, -0.5, labels.size() - 0.5, false, labels);
    }

    public double span() {
        return max - min;
    }

    /** The position that lies this share of the way from {@code min} to {@code max}. */
    public double at(double share) {
        return min + share * span();
    }

    public double position(double value) {
        return log ? Math.log(value) : value;
    }

    public double clamp(double position) {
        return Math.max(min, Math.min(max, position));
    }

    /** Whether the position lies beyond either end. False for NaN. */
    public boolean excludes(double position) {
        return position < min || position > max;
    }

    public Axis between(double from, double to) {
        return new Axis(title, from, to, log, labels);
    }

    public Axis titled(String other) {
        return new Axis(other, min, max, log, labels);
    }

    /** A wider axis, with this share of the span added at each end. */
    public Axis padded(double share) {
        return between(min - share * span(), max + share * span());
    }

    /** About {@code most} ticks at round values. Exceeds {@code most} if that would leave fewer than two. */
    public List<Tick> ticks(int most) {
        List<Tick> ticks = atMost(most);
        for (int more = most + 1; ticks.size() < 2 && labels.isEmpty() && more <= most + 4; more++) {
            ticks = atMost(more);
        }
        return ticks;
    }

    private List<Tick> atMost(int most) {
        List<Tick> ticks = new ArrayList<>();
        if (!labels.isEmpty()) {
            int every = (int) Math.ceil(span() / Math.max(1, most));
            for (int i = (int) Math.max(0, Math.ceil(min)); i < labels.size() && i <= max; i += every) {
                ticks.add(new Tick(i, labels.get(i)));
            }
        } else if (log && span() > Math.log(10)) {
            double decades = span() / Math.log(10);
            int[] digits = decades * 3 <= most + 1
                    ? new int[] {1, 2, 5}
                    : decades * 2 <= most + 1 ? new int[] {1, 3} : new int[] {1};
            int every = (int) Math.ceil(decades / Math.max(1, most));
            int first = (int) Math.floor(min / Math.log(10));
            for (int power = first; power * Math.log(10) <= max + 1e-9; power += every) {
                for (int digit : digits) {
                    add(ticks, BigDecimal.valueOf(digit, -power).doubleValue());
                }
            }
        } else {
            for (double value : log ? roundValues(Math.exp(min), Math.exp(max), most) : roundValues(min, max, most)) {
                add(ticks, value);
            }
        }
        return ticks;
    }

    private void add(List<Tick> ticks, double value) {
        double at = position(value);
        if (at >= min - 1e-9 * span() && at <= max + 1e-9 * span()) {
            ticks.add(new Tick(at, Formats.exact(value).replace('-', '−')));
        }
    }

    /** The evenly spaced multiples of 1, 2 or 5 times a power of ten that lie in a range. */
    public static double[] roundValues(double from, double to, int most) {
        double rough = (to - from) / Math.max(1, most);
        if (!(rough > Math.ulp(Math.max(-from, to))) || Double.isInfinite(rough)) {
            return new double[0];
        }
        int power = (int) Math.floor(Math.log10(rough));
        double digit = rough / Math.pow(10, power);
        BigDecimal step = BigDecimal.valueOf(digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10)
                .scaleByPowerOfTen(power);
        long first = (long) Math.ceil(from / step.doubleValue() - 1e-9);
        long last = (long) Math.floor(to / step.doubleValue() + 1e-9);
        double[] values = new double[(int) Math.max(0, last - first + 1)];
        Arrays.setAll(values, i -> step.multiply(BigDecimal.valueOf(first + i)).doubleValue());
        return values;
    }
}
