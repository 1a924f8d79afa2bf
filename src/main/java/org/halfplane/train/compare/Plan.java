package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.Words;
import org.halfplane.model.Recipe;
import org.halfplane.model.Target;
import org.halfplane.model.Targets;
import org.halfplane.train.Problem;

/** What a comparison will train: the grid's cells, and the linear model in each guise that might suit it best. */
public final class Plan {
    private final Problem problem;
    private final Grid grid;
    private final Folds folds;
    private final List<String> skewed;
    private final List<Cell> cells;
    private final List<Cell> linear;

    /** Each separate target's standard deviation on the training rows. */
    private final double[] deviations;

    /** Whatever the grid does not set comes from the problem's recipe. */
    public Plan(Problem problem, Grid grid, int leastRounds) {
        this.problem = problem;
        this.grid = grid;
        Recipe base = problem.recipe();
        folds = Folds.of(problem, leastRounds);
        skewed = Skew.columns(
                problem.table(),
                problem.encoding().names().stream()
                        .filter(name -> !base.categories().contains(name))
                        .toList(),
                problem.split().training());
        boolean logRepeats = skewed.isEmpty() && grid.preparations().contains(Preparation.STANDARD);
        cells = grid.settings().stream()
                .filter(setting -> !(logRepeats && setting.preparation() == Preparation.LOG))
                .map(this::cell)
                .toList();
        List<String> targetLogs = only(base.logged(), base.targets(), true);
        List<Cell> guises = new ArrayList<>();
        for (List<String> targets : List.of(List.<String>of(), targetLogs)) {
            for (List<String> inputs : List.of(List.<String>of(), skewed, only(base.logged(), base.targets(), false))) {
                guises.add(linear(Preparation.STANDARD, both(inputs, targets)));
            }
        }
        cells.stream().filter(Cell::isLinear).forEach(guises::add);
        linear = List.copyOf(guises);
        deviations = separateTargets().isEmpty()
                ? new double[0]
                : Targets.numbers(
                                problem.table(),
                                base.with(r -> r.logged = List.of()),
                                problem.split().training())
                        .quantities()
                        .stream()
                        .mapToDouble(target -> target.scale().spread())
                        .toArray();
    }

    private Cell cell(Setting setting) {
        Recipe base = problem.recipe();
        // Beside a cell that logs the skewed inputs, the others must not, or there would be nothing to compare.
        List<String> logged = setting.preparation() == Preparation.LOG
                ? both(base.logged(), skewed)
                : grid.preparations().contains(Preparation.LOG) ? only(base.logged(), skewed, false) : base.logged();
        if (setting.hidden() == 0) {
            Cell plain = linear(setting.preparation(), logged);
            String scaled =
                    grid.varies(Factor.SCALING) ? ", " + setting.preparation().done() : "";
            return new Cell(setting, plain.recipe(), scaled.isEmpty() ? plain.name() : linearName() + scaled);
        }
        boolean steep = setting.activation().hasSteepness();
        Recipe recipe = base.with(r -> {
            r.hidden = setting.hidden();
            r.scaling = setting.preparation().scaling();
            r.logged = logged;
            r.activation = setting.activation();
            r.beta = steep ? setting.beta() : 1;
            r.holdSteepness = steep && holdsSteepness();
        });
        String name =
                Factor.HIDDEN.label(setting) + ", " + setting.preparation().done()
                        + (grid.varies(Factor.ACTIVATION) ? ", " + Verdict.lower(Factor.ACTIVATION.label(setting)) : "")
                        + (recipe.holdSteepness() ? ", " + Factor.BETA.label(setting) : "");
        return new Cell(setting, recipe, name);
    }

    private Cell linear(Preparation preparation, List<String> logged) {
        Recipe usual = Recipe.DEFAULT;
        Recipe recipe = problem.recipe().with(r -> {
            r.hidden = 0;
            r.scaling = preparation.scaling();
            r.logged = logged;
            r.activation = usual.activation();
            r.beta = usual.beta();
            r.holdSteepness = false;
            r.method = Recipe.Method.AUTO;
        });
        boolean logsInputs = !only(logged, recipe.targets(), false).isEmpty();
        Preparation shown = logsInputs && preparation == Preparation.STANDARD ? Preparation.LOG : preparation;
        String name = linearName() + (logged.isEmpty() ? "" : " with " + Words.list(logged, 3) + " logged");
        return new Cell(new Setting(0, usual.beta(), shown, usual.activation()), recipe, name);
    }

    private static List<String> only(List<String> names, List<String> others, boolean among) {
        return names.stream().filter(name -> others.contains(name) == among).toList();
    }

    private List<String> both(List<String> some, List<String> more) {
        return only(
                problem.table().names(),
                Stream.concat(some.stream(), more.stream()).toList(),
                true);
    }

    /** A held β means a different width under each scaling, so scalings are compared with steepness free. */
    boolean holdsSteepness() {
        return grid.varies(Factor.BETA) || (problem.recipe().holdSteepness() && !grid.varies(Factor.SCALING));
    }

    public Problem problem() {
        return problem;
    }

    public Grid grid() {
        return grid;
    }

    public Folds folds() {
        return folds;
    }

    /** One for each combination in the grid. */
    public List<Cell> cells() {
        return cells;
    }

    /** The plainest first. */
    List<Cell> linear() {
        return linear;
    }

    /** Each recipe once, the linear ones first. */
    List<Recipe> recipes() {
        return Stream.concat(linear.stream(), cells.stream())
                .map(Cell::recipe)
                .distinct()
                .toList();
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
        return classifies() ? "logistic regression" : "linear regression";
    }

    public String lossName() {
        return classifies() ? "log-loss" : separateTargets().isEmpty() ? "RMSE" : "relative RMSE";
    }

    /** How the comparison was made, as far as the user could not guess it. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int heldOut = problem.split().heldOut().length;
        notes.add("Cross-validated on " + Words.count(problem.split().training().length, "training row") + " in "
                + folds.describe()
                + (heldOut == 0 ? "." : "; the " + Words.count(heldOut) + " held out are not used."));
        if (!separateTargets().isEmpty()) {
            notes.add("Relative RMSE is each target's RMSE over its standard deviation, averaged.");
        }
        if (grid.preparations().contains(Preparation.LOG)) {
            notes.add(
                    skewed.isEmpty()
                            ? "No input is skewed, so there is nothing to log."
                            : "The skewed inputs are " + Words.list(skewed, 8) + ".");
        }
        if (grid.varies(Factor.SCALING) && holdsSteepness()) {
            notes.add("A held β is a different width under each scaling, so the scalings are not judged.");
        } else if (problem.recipe().holdsSteepness() && !holdsSteepness()) {
            notes.add("Scalings are compared with steepness free.");
        }
        return notes;
    }
}
