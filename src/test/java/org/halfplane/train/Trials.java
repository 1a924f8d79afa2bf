package org.halfplane.train;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Table;
import org.halfplane.evaluate.Score;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.train.compare.ComparisonGrid;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.CrossValidation;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.ScalingChoice;
import org.halfplane.train.compare.Verdict;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.results.ScoredModel;
import org.halfplane.workflow.results.Standing;

/** Synthetic tables on which a careless workflow claims a skill that is not there, and the default workflow to try. */
public final class Trials {
    private Trials() {}

    /** Normal inputs. The target is noise, plus a linear function of them if {@code linear}. */
    public static Table independent(int rows, int inputs, boolean linear, boolean classes, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] slopes = normal(inputs, random);
        double[] y = normal(rows, random);
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < inputs; i++) {
            double[] x = normal(rows, random);
            for (int row = 0; linear && row < rows; row++) {
                y[row] += 2 * slopes[i] * x[row] / Math.sqrt(inputs);
            }
            columns.add(NumberColumn.of("x" + i, x));
        }
        return table(columns, y, classes);
    }

    /** Each row of noise occurs several times, in any order, under a number of its own. */
    public static Table copied(int rows, int inputs, boolean classes, long seed) {
        Table once = independent(rows / 4, inputs, false, false, seed);
        int[] from = IntStream.range(0, rows).map(row -> row % once.rows()).toArray();
        RandomStream.shuffle(from, new SplittableRandom(seed));
        List<Column> columns = new ArrayList<>(List.of(
                NumberColumn.of("no", IntStream.range(0, rows).asDoubleStream().toArray())));
        once.columns()
                .forEach(column -> columns.add(NumberColumn.of(
                        column.name(),
                        Arrays.stream(from)
                                .mapToDouble(column.asNumbers()::value)
                                .toArray())));
        NumberColumn y = columns.remove(columns.size() - 1).asNumbers();
        return table(columns, IntStream.range(0, rows).mapToDouble(y::value).toArray(), classes);
    }

    /** Ten rows to a site. Each site has its own level of every column, and the levels are unrelated. */
    public static Table grouped(int rows, int inputs, boolean numbered, boolean classes, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<double[]> bySite = () -> {
            double[] levels = normal(rows / 10 + 1, random);
            return IntStream.range(0, rows)
                    .mapToDouble(row -> levels[row / 10] + 0.3 * random.nextGaussian())
                    .toArray();
        };
        Column sites = NumberColumn.of(
                "site",
                IntStream.range(0, rows).mapToDouble(row -> 100 + row / 10).toArray());
        List<Column> columns = new ArrayList<>(List.of(
                numbered
                        ? sites
                        : LabelColumn.of(
                                "site",
                                IntStream.range(0, rows)
                                        .mapToObj(row -> "S" + sites.text(row))
                                        .toList())));
        IntStream.range(0, inputs).forEach(i -> columns.add(NumberColumn.of("x" + i, bySite.get())));
        return table(columns, bySite.get(), classes);
    }

    /** Unrelated random walks, with or without a date. */
    public static Table walks(int rows, int inputs, boolean dated, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<double[]> walk = () -> {
            double[] steps = normal(rows, random);
            Arrays.parallelPrefix(steps, Double::sum);
            return Arrays.stream(steps)
                    .map(value -> Math.rint(1000 * value) / 1000)
                    .toArray();
        };
        List<Column> columns = new ArrayList<>();
        if (dated) {
            columns.add(LabelColumn.of(
                    "day",
                    IntStream.range(0, rows)
                            .mapToObj(row ->
                                    LocalDate.of(2001, 1, 1).plusDays(row).toString())
                            .toList()));
        }
        IntStream.range(0, inputs).forEach(i -> columns.add(NumberColumn.of("x" + i, walk.get())));
        return table(columns, walk.get(), false);
    }

    /** What the score cards say after the table is opened and trained with nothing set. */
    public static ScoredModel byDefault(Table table) {
        Problem problem = Problem.of(table, DefaultRecipe.forTargets(table, Recipe.DEFAULT, List.of("y")));
        return ScoredModel.of(problem, Trainer.fit(problem, FitWatcher.NONE).model(), true);
    }

    public static boolean cardsSayItWins(ScoredModel scored) {
        return Standing.of(scored).outcome() == Standing.Outcome.WINS;
    }

    /** With 2, 4 and 8 nodes, as the command compares by default. */
    public static boolean compareSaysItWins(Problem problem) {
        ComparisonGrid grid = new ComparisonGrid(
                List.of(2, 4, 8), List.of(1.0), List.of(ScalingChoice.STANDARD), List.of(Activation.SIGMOID));
        GridCell recommended = Verdict.of(CrossValidation.run(
                        new ComparisonPlan(problem, grid, 1, Progress.NONE), Progress.NONE, partial -> {}))
                .recommended();
        return recommended != null && !recommended.isLinear();
    }

    /** R², or the share correct above the majority guess. Neither is above 0 on average without a signal. */
    public static double skill(ScoredModel scored) {
        Map<String, Double> scores = scored.scores().all().stream().collect(Collectors.toMap(Score::key, Score::value));
        return scores.containsKey("r2") ? scores.get("r2") : scores.get("accuracy") - scores.get("majority_guess");
    }

    private static double[] normal(int count, SplittableRandom random) {
        return DoubleStream.generate(random::nextGaussian).limit(count).toArray();
    }

    private static Table table(List<Column> inputs, double[] y, boolean classes) {
        Column target = classes
                ? LabelColumn.of(
                        "y",
                        Arrays.stream(y)
                                .mapToObj(value -> value > 0 ? "high" : "low")
                                .toList())
                : NumberColumn.of("y", y);
        return Table.of(
                "synthetic.csv",
                Stream.concat(inputs.stream(), Stream.of(target)).toArray(Column[]::new));
    }
}
