package org.halfplane.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.halfplane.math.Crew;
import org.halfplane.math.KernelChoice;
import org.halfplane.math.Kernels;
import org.hipparchus.stat.StatUtils;

/** How the benchmarks time their work and report it. */
final class Measure {
    private Measure() {}

    static void machine() {
        print(
                "Java %s, %d threads, %s kernels of %d lanes",
                Runtime.version(),
                Crew.SIZE,
                KernelChoice.name(),
                Kernels.best().lanes());
    }

    /** Repeats the work for this long, so that the compiler has finished with it. */
    static void warm(double seconds, Runnable work) {
        long until = System.nanoTime() + (long) (seconds * 1e9);
        do {
            work.run();
        } while (System.nanoTime() < until);
    }

    /** The median of this many runs. */
    static double seconds(int runs, Runnable work) {
        double[] times = new double[runs];
        for (int run = 0; run < runs; run++) {
            long began = System.nanoTime();
            work.run();
            times[run] = (System.nanoTime() - began) / 1e9;
        }
        return median(times);
    }

    static double median(double[] values) {
        return StatUtils.percentile(values, 50);
    }

    static double geometricMean(List<Double> ratios) {
        return StatUtils.geometricMean(ratios.stream().mapToDouble(r -> r).toArray());
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    static void target(boolean met, String format, Object... values) {
        print((met ? "met     " : "MISSED  ") + format, values);
    }

    /** A smooth function of uniform inputs, which keeps every node of a small network busy. */
    static double wavy(double[] x) {
        double sum = Arrays.stream(x).sum() - x.length / 2.0;
        return Math.sin(6 * x[0] * x[1]) + 4 * (x[2] - 0.5) * (x[3] - 0.5) + Math.cos(2 * sum) - 0.6;
    }
}
