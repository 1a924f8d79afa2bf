package org.halfplane.bench;

import static org.halfplane.train.compare.FoldResults.OVERALL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.ComparisonGrid;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.CrossValidation;
import org.halfplane.train.compare.ScalingChoice;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;

/**
 * Times five node counts by three scalings on five folds, beside scikit-learn's GridSearchCV with five weight decays
 * added. The one optional argument is the number of rows.
 */
public final class GridBench {
    private static final int RUNS = 3;
    private static final ComparisonGrid GRID = new ComparisonGrid(
            List.of(1, 2, 4, 8, 16),
            List.of(1.0),
            List.of(ScalingChoice.STANDARD, ScalingChoice.MINMAX, ScalingChoice.NONE),
            List.of(Activation.SIGMOID));

    /** @param first seconds until the first network's cell was done; the linear model's comes sooner */
    private record GridSeconds(double first, double all, double loss) {}

    private GridBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        Table table = SyntheticShape.MOONS.generate(rows, 0.5, 1);
        Timing.machine();
        Timing.print("5 × 3 grid, 5 folds, %d synthetic rows (moons)", rows);
        print("Halfplane, cold JVM", time(table));
        List<GridSeconds> warm = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            warm.add(time(table));
        }
        warm.sort(Comparator.comparingDouble(GridSeconds::all));
        GridSeconds median = warm.get(RUNS / 2);
        print("Halfplane, median of " + RUNS, median);
        GridSeconds peer = peer(table);
        print("GridSearchCV, warm", peer);
        Timing.target(median.first() <= 0.3, "first cell within 0.3 s: %.3f s", median.first());
        Timing.target(peer.all() >= 3 * median.all(), "at least 3× sooner: %.1f×", peer.all() / median.all());
    }

    private static GridSeconds time(Table table) {
        long began = System.nanoTime();
        AtomicLong first = new AtomicLong();
        ComparisonPlan plan = new ComparisonPlan(
                Problem.of(table, Example.MOONS.recipe().with(DataRecipe.HOLDOUT, 0.0)), GRID, 1, Progress.NONE);
        Comparison done = CrossValidation.run(plan, Progress.NONE, partial -> {
            if (plan.cells().stream().anyMatch(partial::has)) {
                first.compareAndSet(0, System.nanoTime() - began);
            }
        });
        double seconds = (System.nanoTime() - began) / 1e9;
        double loss = plan.cells().stream()
                .mapToDouble(cell -> done.results(cell).loss(OVERALL))
                .min()
                .orElseThrow();
        return new GridSeconds(first.get() / 1e9, seconds, loss);
    }

    private static GridSeconds peer(Table table) throws IOException, InterruptedException {
        Path file = Files.createTempFile("halfplane-grid", ".csv");
        try {
            Files.write(
                    file,
                    IntStream.range(0, table.rows())
                            .mapToObj(row -> table.column("v1").text(row) + ","
                                    + table.column("v2").text(row) + ","
                                    + table.column("class").asLabels().code(row))
                            .toList());
            String hidden = GRID.hidden().stream().map(String::valueOf).collect(Collectors.joining(","));
            String[] figures = Peers.run(
                            "grid_search.py", List.of(file.toString(), hidden, String.valueOf(WorkerPool.SIZE)))
                    .get(0)
                    .split(" ", -1);
            return new GridSeconds(Double.NaN, Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
        } finally {
            Files.delete(file);
        }
    }

    private static void print(String who, GridSeconds timing) {
        String first =
                Double.isNaN(timing.first()) ? "" : String.format(Locale.ROOT, ", first cell %.3f s", timing.first());
        System.out.printf(
                Locale.ROOT, "%-24s %7.2f s, best log-loss %.4f%s%n", who, timing.all(), timing.loss(), first);
    }
}
