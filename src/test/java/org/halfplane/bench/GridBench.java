package org.halfplane.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.halfplane.train.compare.Trial.OVERALL;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.Progress;
import org.halfplane.data.Table;
import org.halfplane.math.Crew;
import org.halfplane.net.Activation;
import org.halfplane.train.Problem;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.CrossValidation;
import org.halfplane.train.compare.Grid;
import org.halfplane.train.compare.Plan;
import org.halfplane.train.compare.Preparation;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Shapes;

/**
 * Times five node counts by three scalings on five folds, beside scikit-learn's GridSearchCV with five weight decays
 * added. Arguments, both optional: a Python that has scikit-learn, and the number of rows.
 */
public final class GridBench {
    private static final int RUNS = 3;
    private static final Grid GRID = new Grid(
            List.of(1, 2, 4, 8, 16),
            List.of(1.0),
            List.of(Preparation.STANDARD, Preparation.MINMAX, Preparation.NONE),
            List.of(Activation.SIGMOID));

    /** @param first seconds until the first network's cell was done; the linear model's comes sooner */
    private record Timing(double first, double all, double loss) {}

    private GridBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rows = args.length > 1 ? Integer.parseInt(args[1]) : 1000;
        Table table = Shapes.MOONS.generate(rows, 0.5, 1);
        System.out.printf(Locale.ROOT, "5 × 3 grid, 5 folds, %d synthetic rows (moons), %d cores%n", rows, Crew.SIZE);
        print("Halfplane, cold JVM", time(table));
        List<Timing> warm = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            warm.add(time(table));
        }
        warm.sort(Comparator.comparingDouble(Timing::all));
        Timing median = warm.get(RUNS / 2);
        print("Halfplane, median of " + RUNS, median);
        if (args.length > 0) {
            Timing peer = peer(args[0], table);
            print("GridSearchCV, warm", peer);
            System.out.printf(Locale.ROOT, "Halfplane finishes %.1f× sooner%n", peer.all() / median.all());
        }
    }

    private static Timing time(Table table) {
        long began = System.nanoTime();
        AtomicLong first = new AtomicLong();
        Plan plan = new Plan(Problem.of(table, Example.MOONS.recipe().with(r -> r.holdout = 0)), GRID, 1);
        Comparison done = CrossValidation.run(plan, Progress.NONE, partial -> {
            if (plan.cells().stream().anyMatch(partial::has)) {
                first.compareAndSet(0, System.nanoTime() - began);
            }
        });
        double seconds = (System.nanoTime() - began) / 1e9;
        double loss = plan.cells().stream()
                .mapToDouble(cell -> done.trial(cell).loss(OVERALL))
                .min()
                .orElseThrow();
        return new Timing(first.get() / 1e9, seconds, loss);
    }

    private static Timing peer(String python, Table table) throws IOException, InterruptedException {
        Path file = Files.createTempFile("halfplane-grid", ".csv");
        try (InputStream script = GridBench.class.getResourceAsStream("grid_search.py")) {
            Files.write(
                    file,
                    IntStream.range(0, table.rows())
                            .mapToObj(row -> table.column("v1").text(row) + ","
                                    + table.column("v2").text(row) + ","
                                    + table.column("class").asLabels().code(row))
                            .toList());
            String hidden = GRID.hidden().stream().map(String::valueOf).collect(Collectors.joining(","));
            Process process = new ProcessBuilder(python, "-", file.toString(), hidden, String.valueOf(Crew.SIZE))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (OutputStream in = process.getOutputStream()) {
                script.transferTo(in);
            }
            String[] figures = new String(process.getInputStream().readAllBytes(), UTF_8)
                    .strip()
                    .split(" ", -1);
            if (process.waitFor() != 0) {
                throw new IOException(python + " could not run GridSearchCV");
            }
            return new Timing(Double.NaN, Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
        } finally {
            Files.delete(file);
        }
    }

    private static void print(String who, Timing timing) {
        String first =
                Double.isNaN(timing.first()) ? "" : String.format(Locale.ROOT, ", first cell %.3f s", timing.first());
        System.out.printf(
                Locale.ROOT, "%-24s %7.2f s, best log-loss %.4f%s%n", who, timing.all(), timing.loss(), first);
    }
}
