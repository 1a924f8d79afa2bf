package org.halfplane.evaluate;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;

/** A linear model with given weights on unscaled inputs, so that a test knows every output. */
public record ScoredRows(Problem problem, Model model) {
    static Problem problem(Table table, String target, UnaryOperator<Recipe> more) {
        return Problem.of(
                table,
                more.apply(Recipe.DEFAULT
                        .with(DataRecipe.TARGETS, List.of(target))
                        .with(DataRecipe.INPUTS, List.of("x"))
                        .with(DataRecipe.WEIGHT, table.find("w").isPresent() ? "w" : "")
                        .with(DataRecipe.SCALING, Scaling.NONE)
                        .with(NetworkRecipe.HIDDEN, 0)
                        .with(DataRecipe.HOLDOUT, 0.0)));
    }

    static ScoredRows of(Problem problem, double... weights) {
        return new ScoredRows(problem, problem.model(new Network(problem.shape(), weights, 1)));
    }

    /** The signal's log-odds are the column x. */
    static ScoredRows logistic(Column... columns) {
        return of(problem(Table.of("made", columns), "class", r -> r), 1, 0);
    }

    public static NumberColumn numbers(String name, int rows, IntToDoubleFunction value) {
        return NumberColumn.of(name, IntStream.range(0, rows).mapToDouble(value).toArray());
    }

    public static LabelColumn classes(int rows, IntPredicate isSignal) {
        return LabelColumn.of(
                "class",
                IntStream.range(0, rows)
                        .mapToObj(row -> isSignal.test(row) ? "signal" : "background")
                        .toList());
    }

    Predictions on(int from, int to) {
        return new Predictions(
                model, problem.encoded(), IntStream.range(from, to).toArray());
    }

    Predictions onAll() {
        return on(0, problem.table().rows());
    }

    List<Score> scores() {
        return Scores.of(onAll(), problem.truth()).all();
    }

    CutYields yields(int from, int to) {
        return new CutYields(on(from, to), problem.truth(), 0);
    }
}
