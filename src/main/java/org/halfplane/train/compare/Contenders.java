package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.halfplane.data.Words;
import org.halfplane.model.Recipe;
import org.halfplane.model.Target;
import org.halfplane.train.Problem;

/** A grid's cells with their recipes and names, and the linear model in each guise that might suit it best. */
final class Contenders {
    final List<Cell> cells;
    final List<Cell> linear;
    final List<String> skewed;
    final String linearName;

    /** A held β means a different width under each scaling, so scalings are compared with steepness free. */
    final boolean holdSteepness;

    private final Recipe base;
    private final Grid grid;
    private final List<String> columns;

    Contenders(Problem problem, Grid grid) {
        this.grid = grid;
        base = problem.recipe();
        columns = problem.table().names();
        linearName = problem.target() instanceof Target.Classes ? "logistic regression" : "linear regression";
        holdSteepness = grid.varies(Factor.BETA) || (base.holdSteepness() && !grid.varies(Factor.SCALING));
        skewed = Skew.columns(
                problem.table(),
                only(problem.encoding().names(), base.categories(), false),
                problem.split().training());
        boolean logRepeats = skewed.isEmpty() && grid.preparations().contains(Preparation.STANDARD);
        cells = grid.settings().stream()
                .filter(setting -> !(logRepeats && setting.preparation() == Preparation.LOG))
                .map(this::cell)
                .toList();
        linear = Stream.concat(guises().stream(), cells.stream().filter(Cell::isLinear))
                .toList();
    }

    private List<Cell> guises() {
        List<Cell> guises = new ArrayList<>();
        for (List<String> targets : List.of(List.<String>of(), only(base.logged(), base.targets(), true))) {
            for (List<String> inputs : List.of(List.<String>of(), skewed, only(base.logged(), base.targets(), false))) {
                guises.add(linear(Preparation.STANDARD, both(inputs, targets)));
            }
        }
        return guises;
    }

    private Cell cell(Setting setting) {
        // Beside a cell that logs the skewed inputs, the others must not, or there would be nothing to compare.
        List<String> logged = setting.preparation() == Preparation.LOG
                ? both(base.logged(), skewed)
                : grid.preparations().contains(Preparation.LOG) ? only(base.logged(), skewed, false) : base.logged();
        if (setting.hidden() == 0) {
            Cell plain = linear(setting.preparation(), logged);
            String scaled =
                    grid.varies(Factor.SCALING) ? ", " + setting.preparation().done() : "";
            return new Cell(setting, plain.recipe(), scaled.isEmpty() ? plain.name() : linearName + scaled);
        }
        boolean steep = setting.activation().hasSteepness();
        Recipe recipe = base.with(r -> {
            r.hidden = setting.hidden();
            r.scaling = setting.preparation().scaling();
            r.logged = logged;
            r.activation = setting.activation();
            r.beta = steep ? setting.beta() : 1;
            r.holdSteepness = steep && holdSteepness;
        });
        String name =
                Factor.HIDDEN.label(setting) + ", " + setting.preparation().done()
                        + (grid.varies(Factor.ACTIVATION)
                                ? ", " + Factor.ACTIVATION.label(setting).toLowerCase(Locale.ROOT)
                                : "")
                        + (recipe.holdSteepness() ? ", " + Factor.BETA.label(setting) : "");
        return new Cell(setting, recipe, name);
    }

    private Cell linear(Preparation preparation, List<String> logged) {
        Recipe usual = Recipe.DEFAULT;
        Recipe recipe = base.with(r -> {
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
        String name = linearName + (logged.isEmpty() ? "" : " with " + Words.list(logged, 3) + " logged");
        return new Cell(new Setting(0, usual.beta(), shown, usual.activation()), recipe, name);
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
