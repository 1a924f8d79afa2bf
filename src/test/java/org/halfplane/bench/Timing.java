package org.halfplane.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.math.KernelLoader;
import org.hipparchus.stat.StatUtils;

/** How the benchmarks time their work and report it. */
final class Timing {
    /** Rows, inputs and nodes. The third has ten times the rows of the second. */
    static final int[][] SIZES = {
        {100, 4, 3}, {100_000, 10, 16}, {1_000_000, 10, 16}, {10_000, 200, 16}, {10_000, 4, 256}
    };

    /** What one feature took. */
    record Cost(double seconds, double megabytes) {}

    private Timing() {}

    /** Prints a table of each feature's cost at each of the {@link #SIZES}, and how it grows with ten times the rows. */
    static void costs(List<Map<String, Cost>> bySize) {
        StringBuilder head = new StringBuilder(" ".repeat(22));
        for (int[] size : SIZES) {
            head.append(String.format(Locale.ROOT, "%20s", size[0] + "×" + size[1] + "×" + size[2]));
        }
        print("%s", head);
        double time = 0;
        double memory = 0;
        for (String feature : bySize.get(0).keySet()) {
            StringBuilder line = new StringBuilder();
            bySize.forEach(all -> line.append(String.format(
                    Locale.ROOT,
                    "%9.2f s %5.0f MB",
                    all.get(feature).seconds(),
                    all.get(feature).megabytes())));
            print("%-22s%s", feature, line);
            time = Math.max(
                    time,
                    bySize.get(2).get(feature).seconds()
                            / bySize.get(1).get(feature).seconds());
            memory = Math.max(
                    memory,
                    bySize.get(2).get(feature).megabytes()
                            / bySize.get(1).get(feature).megabytes());
        }
        target(
                time <= 12 && memory <= 12,
                "ten times the rows: at most %.1f× the time and %.1f× the memory",
                time,
                memory);
    }

    static void machine() {
        print(
                "Java %s, %d threads, %s kernels of %d lanes",
                Runtime.version(),
                WorkerPool.SIZE,
                KernelLoader.name(),
                KernelLoader.VECTOR.orElse(KernelLoader.PLAIN).lanes());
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

    /** A synthetic CSV file of uniform inputs and a noisy class. */
    static Path table(Path file, int rows, int inputs) throws IOException {
        SplittableRandom random = new SplittableRandom(rows + inputs);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 1; i <= inputs; i++) {
                out.write("x" + i + ",");
            }
            out.write("class\n");
            for (int row = 0; row < rows; row++) {
                double[] x = random.doubles(inputs).toArray();
                for (double value : x) {
                    out.write(Math.round(1e5 * value) / 1e3 + ",");
                }
                out.write(wavy(x) + 0.3 * random.nextGaussian() > 0 ? "signal\n" : "background\n");
            }
        }
        return file;
    }

    /** A smooth function of uniform inputs, which keeps every node of a small network busy. */
    static double wavy(double[] x) {
        double sum = Arrays.stream(x).sum() - x.length / 2.0;
        return Math.sin(6 * x[0] * x[1]) + 4 * (x[2] - 0.5) * (x[3] - 0.5) + Math.cos(2 * sum) - 0.6;
    }
}
