package org.halfplane.bench;

import java.io.IOException;
import java.io.Writer;
import java.lang.ref.Reference;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableReader;

/** Loads a synthetic table of 11 columns beside pandas' read_csv. The argument is the row count. */
public final class ReadBench {
    private static final int COLUMNS = 11;
    private static final int RUNS = 7;

    private ReadBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        Timing.machine();
        Path whole = write(rows);
        Path tenth = write(rows / 10);
        try {
            Timing.warm(rows / 250_000.0, () -> TableReader.read(whole));
            double seconds = Timing.seconds(RUNS, () -> TableReader.read(whole));
            double less = Timing.seconds(RUNS, () -> TableReader.read(tenth));
            long before = heapInUse();
            Table table = TableReader.read(whole);
            double bytes = (double) (heapInUse() - before) / table.rows() / COLUMNS;
            Reference.reachabilityFence(table);
            double pandas = Double.parseDouble(
                    Peers.run("read.py", List.of(whole.toString(), "" + RUNS)).get(0));
            Timing.print("%,d rows of %d columns, %.1f MB", rows, COLUMNS, Files.size(whole) / 1e6);
            Timing.target(
                    seconds <= 2 * pandas,
                    "%.3f s, and pandas %.3f s: %.2f times (at most 2)",
                    seconds,
                    pandas,
                    seconds / pandas);
            Timing.target(bytes <= 12, "%.1f bytes a cell (at most 12)", bytes);
            Timing.target(seconds <= 13 * less, "%.1f times as long as a tenth of the rows (about 10)", seconds / less);
        } finally {
            Files.delete(whole);
            Files.delete(tenth);
        }
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static Path write(int rows) throws IOException {
        Path file = Files.createTempFile("halfplane-read", ".csv");
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("a,b,c,d,e,f,g,h,i,j,class\n");
            for (int row = 0; row < rows; row++) {
                for (int c = 1; c < COLUMNS; c++) {
                    out.write(BigDecimal.valueOf(Math.round(3e5 * random.nextGaussian()), 5)
                                    .toPlainString() + ",");
                }
                out.write(random.nextBoolean() ? "signal\n" : "background\n");
            }
        }
        return file;
    }
}
