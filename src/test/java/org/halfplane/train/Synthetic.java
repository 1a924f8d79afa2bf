package org.halfplane.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.Tables;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;

/** A generated table with inputs x0, x1… and the recipe that predicts its other columns. */
public record Synthetic(double[][] points, List<Column> columns, Recipe recipe) {
    /** Uniform from 0 to 1. */
    public static Synthetic uniform(int rows, int inputs, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] points = new double[rows][];
        Arrays.setAll(points, r -> random.doubles(inputs).toArray());
        return of(points);
    }

    static Synthetic of(double[]... points) {
        List<Column> columns = IntStream.range(0, points[0].length)
                .<Column>mapToObj(i -> numbers("x" + i, points, x -> x[i]))
                .toList();
        return new Synthetic(
                points,
                columns,
                Recipe.DEFAULT.with(
                        DataRecipe.INPUTS, columns.stream().map(Column::name).toList()));
    }

    private static Column numbers(String name, double[][] points, ToDoubleFunction<double[]> value) {
        return NumberColumn.of(name, Arrays.stream(points).mapToDouble(value).toArray());
    }

    public Synthetic signal(Predicate<double[]> isSignal) {
        return classes(x -> isSignal.test(x) ? "signal" : "background");
    }

    Synthetic classes(Function<double[], String> label) {
        return plus(LabelColumn.of("class", Arrays.stream(points).map(label).toList()))
                .with(r -> r.with(DataRecipe.TARGETS, List.of("class")));
    }

    /** One more numeric target. */
    public Synthetic target(ToDoubleFunction<double[]> value) {
        String name = "y" + recipe.data().targets().size();
        return plus(numbers(name, points, value))
                .with(r -> r.with(
                                DataRecipe.TARGETS,
                                Stream.concat(r.data().targets().stream(), Stream.of(name))
                                        .toList())
                        .with(DataRecipe.TASK, Task.REGRESS));
    }

    Synthetic weighted(ToDoubleFunction<double[]> weight) {
        return plus(numbers("weight", points, weight)).with(r -> r.with(DataRecipe.WEIGHT, "weight"));
    }

    Synthetic plus(Column column) {
        List<Column> more = new ArrayList<>(columns);
        more.add(column);
        return new Synthetic(points, more, recipe);
    }

    public Synthetic with(UnaryOperator<Recipe> change) {
        return new Synthetic(points, columns, change.apply(recipe));
    }

    public Table table() {
        return Table.of("synthetic", columns.toArray(Column[]::new));
    }

    public Problem problem() {
        return Problem.of(table(), recipe);
    }

    public Model fit() {
        return Trainer.fit(problem(), FitWatcher.NONE).model();
    }

    /** Held-out log-loss or RMSE. */
    public static double loss(Problem problem, Model model) {
        return Scores.of(
                        model,
                        problem.encoded(),
                        problem.truth(),
                        problem.split().heldOut())
                .loss();
    }

    double loss() {
        return loss(problem(), fit());
    }

    /** Of all rows, held out or not. */
    static double correct(Problem problem, Model model) {
        Predictions predictions = Tables.predictions(model, problem.table());
        return IntStream.range(0, predictions.size())
                .map(r -> predictions.chosen(r) == problem.truth().classOf(r) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    double correct() {
        return correct(problem(), fit());
    }
}
