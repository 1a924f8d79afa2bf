package org.halfplane.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.results.ScoredModel;

/**
 * What one bad cell in the training rows costs on clean test rows, on the tables of a folder as {@link FitsBench} takes
 * it. Every test row is scored, whatever Halfplane makes of it.
 */
public final class BadCellBench {
    private BadCellBench() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        int seeds = args.length > 1 ? Integer.parseInt(args[1]) : 5;
        List<List<Double>> ratios = List.of(new ArrayList<>(), new ArrayList<>());
        Timing.print(
                "%-20s %10s %10s %10s %s",
                "table", "clean loss", "bad input", "bad target", "wild cells in the clean table");
        for (String line : Files.readAllLines(folder.resolve("tables.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] fields = line.split("\t", -1);
            Table table = TableSource.read(folder.resolve(fields[0] + ".train.csv"), ReadOptions.AUTO, Progress.NONE)
                    .table();
            Table test = TableSource.read(folder.resolve(fields[0] + ".test.csv"), ReadOptions.AUTO, Progress.NONE)
                    .table();
            Recipe base = Recipe.DEFAULT
                    .with(DataRecipe.HOLDOUT, 0.0)
                    .withWords(NetworkRecipe.HIDDEN, List.of(fields[3]))
                    .withWords(DataRecipe.TASK, List.of(fields[2]))
                    .with(DataRecipe.TARGETS, List.of(fields[1]));
            List<Column> numbers = table.columns().stream()
                    .filter(column ->
                            column instanceof NumberColumn && !column.name().equals(fields[1]))
                    .toList();
            Column target = base.data().task() == Task.CLASSIFY
                    ? table.column(fields[1]).asLabels()
                    : table.column(fields[1]);
            List<List<Double>> losses = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (int seed = 1; seed <= seeds; seed++) {
                SplittableRandom random = new SplittableRandom(seed);
                Recipe recipe = base.with(DataRecipe.SEED, (long) seed);
                losses.get(0).add(loss(table, recipe, test));
                losses.get(1)
                        .add(
                                numbers.isEmpty()
                                        ? Double.NaN
                                        : loss(
                                                spoil(table, numbers.get(random.nextInt(numbers.size())), random),
                                                recipe,
                                                test));
                losses.get(2).add(loss(spoil(table, target, random), recipe, test));
            }
            double clean = Timing.geometricMean(losses.get(0));
            double[] own = {Timing.geometricMean(losses.get(1)) / clean, Timing.geometricMean(losses.get(2)) / clean};
            IntStream.range(0, 2)
                    .filter(kind -> Double.isFinite(own[kind]))
                    .forEach(kind -> ratios.get(kind).add(own[kind]));
            Problem problem = problem(table, base);
            Timing.print(
                    "%-20s %10.5g %10.3f %10.3f %d",
                    fields[0], clean, own[0], own[1], problem.rows().wildCells().size());
        }
        for (int kind = 0; kind < 2; kind++) {
            double mean = Timing.geometricMean(ratios.get(kind));
            Timing.target(
                    mean <= 1.03,
                    "a bad %s: %.3f of the clean loss on %d tables (at most 1.03)",
                    kind == 0 ? "input" : "target",
                    mean,
                    ratios.get(kind).size());
        }
    }

    /** One number that is not zero is multiplied by 1,000, or one label gets an extra letter. */
    private static Table spoil(Table table, Column column, SplittableRandom random) {
        int bad = random.ints(0, table.rows())
                .filter(row -> !column.isMissing(row)
                        && (column instanceof LabelColumn || column.asNumbers().value(row) != 0))
                .findFirst()
                .orElseThrow();
        Column spoilt = column instanceof NumberColumn numbers
                ? NumberColumn.of(
                        column.name(),
                        IntStream.range(0, table.rows())
                                .mapToDouble(row -> numbers.value(row) * (row == bad ? 1_000 : 1))
                                .toArray())
                : LabelColumn.of(
                        column.name(),
                        IntStream.range(0, table.rows())
                                .mapToObj(row -> column.text(row) + (row == bad ? "x" : ""))
                                .toList());
        return Table.of(
                table.name(),
                table.columns().stream()
                        .map(other -> other.name().equals(column.name()) ? spoilt : other)
                        .toArray(Column[]::new));
    }

    private static Problem problem(Table table, Recipe base) {
        return Problem.of(
                table,
                DefaultRecipe.forTargets(
                        table, base, base.data().targets(), base.data().task()));
    }

    private static double loss(Table table, Recipe recipe, Table test) {
        Model model = Trainer.fit(problem(table, recipe), FitWatcher.NONE).model();
        return ScoredModel.of(Problem.of(test, model), model, true).scores().loss();
    }
}
