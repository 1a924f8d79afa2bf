package org.halfplane.bench;

import static org.halfplane.bench.Timing.print;
import static org.halfplane.bench.Timing.target;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableReader;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.train.Fit;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Synthetic;
import org.halfplane.train.Trainer;

/** Held-out loss and fit time with default settings, beside the peers, on a folder of train/test pairs. */
public final class FitsBench {
    private static final int LARGE = 3_000;
    private static final double NEAR = 1.03;

    /** Below this log-loss a table is nearly separable, and a difference of this much is the target. */
    private static final double SEPARABLE = 0.05;

    /** Medians over seeds. */
    private record Result(String name, double loss, double seconds) {}

    private record Pair(Path folder, String name, String target, String task, String hidden) {
        Path file(String part) {
            return folder.resolve(name + "." + part + ".csv");
        }

        Problem problem() throws IOException {
            List<String> lines = new ArrayList<>(Files.readAllLines(file("train")));
            lines.addAll(Files.readAllLines(file("test")).stream().skip(1).toList());
            Table both = TableReader.parse(name, String.join("\n", lines));
            int training = TableReader.read(file("train")).rows();
            String column = both.column(target).name();
            return Problem.of(
                    new Table(name, both.columns(), training, List.of()),
                    Recipe.DEFAULT
                            .with(DataRecipe.TARGETS, List.of(column))
                            .with(
                                    DataRecipe.INPUTS,
                                    both.names().stream()
                                            .filter(other -> !other.equals(column))
                                            .toList())
                            .with(DataRecipe.TASK, task.equals("classify") ? Task.CLASSIFY : Task.REGRESS)
                            .with(NetworkRecipe.HIDDEN, Integer.parseInt(hidden)));
        }
    }

    private final List<Double> ratios = new ArrayList<>();
    private final List<Double> gaps = new ArrayList<>();
    private final List<Double> speedUps = new ArrayList<>();

    private FitsBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 0) {
            System.err.println("Name a folder of train/test pairs. Run src/bench/run alone for its layout.");
            System.exit(2);
        }
        Path folder = Path.of(args[0]);
        int seeds = args.length > 1 ? Integer.parseInt(args[1]) : 5;
        Path kept = args.length > 2 ? Files.createDirectories(Path.of(args[2])) : null;
        List<Pair> pairs = Files.readAllLines(folder.resolve("tables.tsv")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> line.split("\t", -1))
                .map(cells -> new Pair(folder, cells[0], cells[1], cells[2], cells[3]))
                .toList();
        Timing.machine();
        List<Problem> problems = new ArrayList<>();
        for (Pair pair : pairs) {
            problems.add(pair.problem());
        }
        Timing.warm(5, () -> problems.forEach(problem -> Trainer.fit(problem, FitWatcher.NONE)));
        print(
                "%-12s %7s %10s %10s %-14s %6s %8s %8s %-14s %7s",
                "table", "rows", "loss", "best peer", "", "ratio", "seconds", "rival", "", "sooner");
        FitsBench bench = new FitsBench();
        for (int i = 0; i < pairs.size(); i++) {
            bench.compare(problems.get(i), ours(problems.get(i), seeds), peers(pairs.get(i), seeds, kept));
        }
        bench.summarise();
    }

    private static Result ours(Problem problem, int seeds) {
        double[] losses = new double[seeds];
        double[] seconds = new double[seeds];
        for (int i = 0; i < seeds; i++) {
            long seed = i + 1L;
            Fit fit = Trainer.fit(problem.withNetworkOf(problem.recipe().with(DataRecipe.SEED, seed)), FitWatcher.NONE);
            losses[i] = Synthetic.loss(problem, fit.model());
            seconds[i] = fit.seconds();
        }
        return new Result(problem.table().name(), Timing.median(losses), Timing.median(seconds));
    }

    private static List<Result> peers(Pair pair, int seeds, Path kept) throws IOException, InterruptedException {
        Path saved = kept == null ? null : kept.resolve(pair.name() + ".tsv");
        List<String> lines = saved != null && Files.exists(saved)
                ? Files.readAllLines(saved)
                : Peers.run(
                        "peers.py",
                        List.of(
                                pair.file("train").toString(),
                                pair.file("test").toString(),
                                "--target=" + pair.target(),
                                "--task=" + pair.task(),
                                "--hidden=" + pair.hidden(),
                                "--seeds=" + seeds));
        if (saved != null) {
            Files.write(saved, lines);
        }
        return lines.stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Result(cells[0], Double.parseDouble(cells[1]), Double.parseDouble(cells[2])))
                .toList();
    }

    private void compare(Problem problem, Result ours, List<Result> peers) {
        Result best = Collections.min(peers, Comparator.comparingDouble(Result::loss));
        Result rival = peers.stream()
                .filter(peer -> peer.loss() <= NEAR * ours.loss())
                .min(Comparator.comparingDouble(Result::seconds))
                .orElse(best);
        int rows = problem.split().training().length;
        if (problem.recipe().data().task() == Task.CLASSIFY && best.loss() < SEPARABLE) {
            gaps.add(ours.loss() - best.loss());
        } else {
            ratios.add(ours.loss() / best.loss());
        }
        if (rows >= LARGE) {
            speedUps.add(rival.seconds() / ours.seconds());
        }
        print(
                "%-12s %7d %10.5g %10.5g %-14s %6.3f %8.3f %8.3f %-14s %6.1fx",
                ours.name(),
                rows,
                ours.loss(),
                best.loss(),
                best.name(),
                ours.loss() / best.loss(),
                ours.seconds(),
                rival.seconds(),
                rival.name(),
                rival.seconds() / ours.seconds());
    }

    private void summarise() {
        print("The rival is the fastest peer within 3%% of our loss, or else the most accurate.");
        if (!ratios.isEmpty()) {
            double mean = Timing.geometricMean(ratios);
            long near = ratios.stream().filter(ratio -> ratio <= NEAR).count();
            target(mean <= 0.98, "loss over the best peer's, geometric mean %.3f (at most 0.98)", mean);
            target(5 * near >= 4L * ratios.size(), "within 3%% on %d of %d (four in five)", near, ratios.size());
            target(Collections.max(ratios) <= 1.08, "worst ratio %.3f (at most 1.08)", Collections.max(ratios));
        }
        if (!gaps.isEmpty()) {
            double gap = Collections.max(gaps);
            target(gap <= SEPARABLE, "nearly separable tables, worst log-loss gap %.3f (at most 0.05)", gap);
        }
        if (!speedUps.isEmpty()) {
            double mean = Timing.geometricMean(speedUps);
            double least = Collections.min(speedUps);
            target(least >= 2, "from 3,000 rows, at least %.1fx sooner (2x)", least);
            target(mean >= 4, "from 3,000 rows, %.1fx sooner in geometric mean (4x)", mean);
        }
    }
}
