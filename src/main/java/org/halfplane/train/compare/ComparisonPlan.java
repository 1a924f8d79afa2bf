package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Split;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.RegressionErrors;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.problem.FittedModel;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.LinearBaseline;
import org.halfplane.train.StartingWeights;

/** What a comparison will train, on which folds, and by which loss it is judged. */
public final class ComparisonPlan {
    private final Problem problem;
    private final ComparisonGrid grid;
    private final Folds folds;
    private final GridCells gridCells;

    /** Each separate target's standard deviation on the training rows. */
    private final double[] deviations;

    private final List<Recipe> separateRegressions;
    private final FoldResults constant;

    /** Whatever the grid does not set comes from the problem's recipe. */
    public ComparisonPlan(Problem problem, ComparisonGrid grid, int leastRounds, Progress progress) {
        this.problem = problem;
        this.grid = grid;

        folds = Folds.of(problem, leastRounds);
        gridCells = new GridCells(problem, grid, progress);
        deviations = separateTargets().isEmpty()
                ? new double[0]
                : ((Target.Numbers) problem.target())
                        .variables().stream()
                                .mapToDouble(target -> target.scale().spread())
                                .toArray();
        separateRegressions = separateTargets().isEmpty() ? List.of() : LinearBaseline.candidates(problem);
        constant = new FoldResults(folds.splits().stream().map(this::guess).toList());
    }

    public Problem problem() {
        return problem;
    }

    public Folds folds() {
        return folds;
    }

    /** One for each combination in the grid. */
    public List<GridCell> cells() {
        return gridCells.cells;
    }

    /** The linear baseline, which may also be one of the cells. */
    public GridCell linear() {
        return gridCells.linear;
    }

    /** Each recipe once, the baseline first. */
    List<Recipe> recipes() {
        return Stream.concat(
                        Stream.concat(Stream.of(linear()), cells().stream()).map(GridCell::recipe),
                        separateRegressions.stream())
                .distinct()
                .toList();
    }

    boolean holdsSteepness() {
        return gridCells.holdSteepness;
    }

    public boolean classifies() {
        return problem.target() instanceof Target.Classes;
    }

    /** The targets that have a loss of their own beside the overall one: none, unless there are several. */
    public List<String> separateTargets() {
        List<String> names = problem.target().columns();
        return names.size() > 1 ? names : List.of();
    }

    /** Turns each numeric target's RMSE into the overall loss, followed by those of the separate targets. */
    List<Double> losses(double[] rmse) {
        double overall = IntStream.range(0, deviations.length)
                .mapToDouble(k -> rmse[k] / deviations[k])
                .average()
                .orElse(rmse[0]);
        return DoubleStream.concat(DoubleStream.of(overall), Arrays.stream(rmse, 0, deviations.length))
                .boxed()
                .toList();
    }

    /** A model's result on the held-out rows of its fold. */
    FoldResults.Result score(Problem fold, Model model) {
        FittedModel fitted = new FittedModel(fold, model);
        Scores scores =
                Scores.of(model, fold.encoded(), fold.truth(), fold.split().heldOut());
        return scores instanceof NumberScores numbers
                ? new FoldResults.Result(
                        fitted,
                        Double.NaN,
                        losses(numbers.judgedErrors().stream()
                                .mapToDouble(RegressionErrors::rmse)
                                .toArray()))
                : new FoldResults.Result(fitted, ((ClassScores) scores).auc(), List.of(scores.loss()));
    }

    /** A series drifts, so its past mean is too easy to beat. There the guess is the mean of the stretch that is scored. */
    private FoldResults.Result guess(Split split) {
        boolean inTime = problem.recipe().data().split() == SplitMethod.TIME;
        Problem fold = problem.withSplit(inTime ? new Split(split.heldOut(), split.heldOut()) : split);
        return score(fold, fold.model(StartingWeights.constant(fold)));
    }

    /** The results of always guessing the mean, or each class's share of the rows. */
    public FoldResults constant() {
        return constant;
    }

    /** With several targets, the linear recipes among which separate regressions would each take their best. */
    List<Recipe> separateRegressions() {
        return separateRegressions;
    }

    PairedTest test() {
        return new PairedTest(folds, PairedTest.USUAL_LEVEL, classifies());
    }

    public String linearName() {
        return gridCells.linearName;
    }

    public String lossName() {
        return classifies() ? "log-loss" : separateTargets().isEmpty() ? rmseName(0) : "relative RMSE";
    }

    /** The name of numeric target k's loss. */
    public String rmseName(int k) {
        return problem.target() instanceof Target.Numbers numbers && numbers.isLogged(k) ? "RMSE in log units" : "RMSE";
    }

    /** What the user should know of how the comparison was made. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int heldOut = problem.split().heldOut().length;
        notes.add("Cross-validated on " + Formats.count(problem.split().training().length, "training row") + " in "
                + folds.describe()
                + (heldOut == 0 ? "." : "; the " + Formats.count(heldOut) + " held out are not used."));
        if (!separateTargets().isEmpty()) {
            notes.add(
                    "Relative RMSE is each target's RMSE over its standard deviation, averaged. A logged target counts in log units.");
        }
        if (grid.scalings().contains(ScalingChoice.LOG)) {
            notes.add(
                    gridCells.skewed.isEmpty()
                            ? "No input is skewed, so there is nothing to log."
                            : "The skewed inputs are " + Formats.list(gridCells.skewed, 6) + ".");
        }
        if (grid.varies(GridFactor.SCALING) && holdsSteepness()) {
            notes.add("A held β is a different width under each scaling, so the scalings are not judged.");
        } else if (problem.recipe().network().holdsSteepness() && !holdsSteepness()) {
            notes.add("Scalings are compared with steepness free.");
        }
        return notes;
    }
}
