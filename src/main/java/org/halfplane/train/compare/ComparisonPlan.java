package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.model.Target;
import org.halfplane.model.TargetFitter;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;

/** What a comparison will train, on which folds, and by which loss it is judged. */
public final class ComparisonPlan {
    private final Problem problem;
    private final ComparisonGrid grid;
    private final Folds folds;
    private final GridCells contenders;

    /** Each separate target's standard deviation on the training rows. */
    private final double[] deviations;

    /** Whatever the grid does not set comes from the problem's recipe. */
    public ComparisonPlan(Problem problem, ComparisonGrid grid, int leastRounds) {
        this.problem = problem;
        this.grid = grid;

        folds = Folds.of(problem, leastRounds);
        contenders = new GridCells(problem, grid);
        deviations = separateTargets().isEmpty()
                ? new double[0]
                : TargetFitter.numbers(
                                problem.table(),
                                problem.recipe()
                                        .with(DataRecipe.LOGGED, List.of())
                                        .data(),
                                problem.split().training())
                        .variables()
                        .stream()
                        .mapToDouble(target -> target.scale().spread())
                        .toArray();
    }

    public Problem problem() {
        return problem;
    }

    public ComparisonGrid grid() {
        return grid;
    }

    public Folds folds() {
        return folds;
    }

    /** One for each combination in the grid. */
    public List<GridCell> cells() {
        return contenders.cells;
    }

    /** The plainest first. */
    List<GridCell> linear() {
        return contenders.linear;
    }

    /** Each recipe once, the linear ones first. */
    List<Recipe> recipes() {
        return Stream.concat(linear().stream(), cells().stream())
                .map(GridCell::recipe)
                .distinct()
                .toList();
    }

    boolean holdsSteepness() {
        return contenders.holdSteepness;
    }

    public boolean classifies() {
        return problem.target() instanceof Target.Classes;
    }

    /** The targets that have a loss of their own beside the overall one: none, unless there are several. */
    public List<String> separateTargets() {
        List<String> names = problem.target().columns();
        return names.size() > 1 ? names : List.of();
    }

    /** From each numeric target's RMSE: the overall loss, and then those of the separate targets. */
    double[] losses(double[] rmse) {
        double overall = IntStream.range(0, deviations.length)
                .mapToDouble(k -> rmse[k] / deviations[k])
                .average()
                .orElse(rmse[0]);
        return DoubleStream.concat(DoubleStream.of(overall), Arrays.stream(rmse, 0, deviations.length))
                .toArray();
    }

    public String linearName() {
        return contenders.linearName;
    }

    public String lossName() {
        return classifies() ? "log-loss" : separateTargets().isEmpty() ? "RMSE" : "relative RMSE";
    }

    /** How the comparison was made, as far as the user could not guess it. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int heldOut = problem.split().heldOut().length;
        notes.add("Cross-validated on " + Formats.count(problem.split().training().length, "training row") + " in "
                + folds.describe()
                + (heldOut == 0 ? "." : "; the " + Formats.count(heldOut) + " held out are not used."));
        if (!separateTargets().isEmpty()) {
            notes.add("Relative RMSE is each target's RMSE over its standard deviation, averaged.");
        }
        if (grid.preparations().contains(ScalingChoice.LOG)) {
            notes.add(
                    contenders.skewed.isEmpty()
                            ? "No input is skewed, so there is nothing to log."
                            : "The skewed inputs are " + Formats.list(contenders.skewed, 6) + ".");
        }
        if (grid.varies(GridFactor.SCALING) && holdsSteepness()) {
            notes.add("A held β is a different width under each scaling, so the scalings are not judged.");
        } else if (problem.recipe().network().holdsSteepness() && !holdsSteepness()) {
            notes.add("Scalings are compared with steepness free.");
        }
        return notes;
    }
}
