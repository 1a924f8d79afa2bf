package org.halfplane.train.compare;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.problem.SkewedColumns;
import org.halfplane.text.Formats;
import org.halfplane.train.LinearBaseline;

/** A grid's cells with their recipes and names, and the cell of the linear baseline. */
final class GridCells {
    final List<GridCell> cells;
    final GridCell linear;
    final List<String> skewed;
    final String linearName;

    /** A held β means a different width under each scaling, so scalings are compared with steepness free. */
    final boolean holdSteepness;

    private final Recipe base;
    private final ComparisonGrid grid;
    private final List<String> columns;

    GridCells(Problem problem, ComparisonGrid grid, Progress progress) {
        this.grid = grid;
        base = problem.recipe();
        columns = problem.table().names();
        linearName = problem.target() instanceof Target.Classes ? "logistic regression" : "linear regression";
        holdSteepness = grid.varies(GridFactor.BETA)
                || (base.get(NetworkRecipe.HOLD_STEEPNESS) && !grid.varies(GridFactor.SCALING));
        skewed = SkewedColumns.inputs(problem, problem.split().training());
        boolean logRepeats = skewed.isEmpty() && grid.scalings().contains(ScalingChoice.STANDARD);
        cells = grid.settings().stream()
                .filter(point -> !(logRepeats && point.scaling() == ScalingChoice.LOG))
                .map(this::cell)
                .toList();
        DataRecipe baseline =
                LinearBaseline.of(problem, progress).problem().recipe().data();
        linear = linear(ScalingChoice.of(baseline.scaling()), baseline.logged());
    }

    private GridCell cell(GridPoint point) {
        // Beside a cell that logs the skewed inputs, the others must not, or there would be nothing to compare.
        List<String> own = base.data().logged();
        List<String> plainLogged = grid.scalings().contains(ScalingChoice.LOG) ? only(own, skewed, false) : own;
        List<String> logged = point.scaling() == ScalingChoice.LOG ? both(own, skewed) : plainLogged;
        if (point.hidden() == 0) {
            GridCell plain = linear(point.scaling(), logged);
            String scaled =
                    grid.varies(GridFactor.SCALING) ? ", " + point.scaling().participle() : "";
            return new GridCell(point, plain.recipe(), scaled.isEmpty() ? plain.name() : linearName + scaled);
        }
        boolean steep = point.activation().hasSteepness();
        Recipe recipe = base.with(NetworkRecipe.HIDDEN, point.hidden())
                .with(DataRecipe.SCALING, point.scaling().scaling())
                .with(DataRecipe.LOGGED, logged)
                .with(NetworkRecipe.ACTIVATION, point.activation())
                .with(NetworkRecipe.BETA, steep ? point.beta() : 1)
                .with(NetworkRecipe.HOLD_STEEPNESS, steep && holdSteepness);
        String activation = point.activation().title().toLowerCase(Locale.ROOT);
        String name = GridFactor.HIDDEN.label(point) + ", "
                + point.scaling().participle() + (grid.varies(GridFactor.ACTIVATION) ? ", " + activation : "")
                + (recipe.get(NetworkRecipe.HOLD_STEEPNESS) ? ", " + GridFactor.BETA.label(point) : "");
        return new GridCell(point, recipe, name);
    }

    private GridCell linear(ScalingChoice choice, List<String> logged) {
        Recipe usual = Recipe.DEFAULT;
        Recipe recipe = new Recipe(base.data(), usual.network())
                .with(NetworkRecipe.HIDDEN, 0)
                .with(DataRecipe.SCALING, choice.scaling())
                .with(DataRecipe.LOGGED, both(logged, List.of()));
        boolean logsInputs = !only(logged, recipe.data().targets(), false).isEmpty();
        ScalingChoice shown = logsInputs && choice == ScalingChoice.STANDARD ? ScalingChoice.LOG : choice;
        String name = linearName + (logged.isEmpty() ? "" : " with " + Formats.list(logged, 3) + " logged");
        return new GridCell(
                new GridPoint(0, usual.network().beta(), shown, usual.network().activation()), recipe, name);
    }

    /** The names that are among the others, or those that are not. */
    private static List<String> only(List<String> names, List<String> others, boolean among) {
        Set<String> known = Set.copyOf(others);
        return names.stream().filter(name -> known.contains(name) == among).toList();
    }

    /** In the table's order, so that the same choice makes the same recipe. */
    private List<String> both(List<String> some, List<String> more) {
        return only(columns, Stream.concat(some.stream(), more.stream()).toList(), true);
    }
}
