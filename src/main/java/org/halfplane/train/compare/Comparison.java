package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.halfplane.model.recipe.Recipe;

/** A plan, and the results of the recipes that have finished so far. */
public record Comparison(ComparisonPlan plan, Map<Recipe, FoldResults> resultsByRecipe) {
    /** Losses this close differ only by rounding, and the plainer model keeps its place. */
    private static final double TIE = 1e-6;

    public Comparison {
        resultsByRecipe = Map.copyOf(resultsByRecipe);
    }

    public boolean has(GridCell cell) {
        return resultsByRecipe.containsKey(cell.recipe());
    }

    /** The cell must have finished. */
    public FoldResults results(GridCell cell) {
        return Objects.requireNonNull(resultsByRecipe.get(cell.recipe()));
    }

    public boolean isComplete() {
        return resultsByRecipe.keySet().containsAll(plan.recipes());
    }

    public boolean hasLinear() {
        return has(plan.linear());
    }

    /** The finished cells of the grid, after the baseline if that is not one of them. */
    public List<GridCell> finished() {
        boolean inGrid = plan.cells().stream()
                .anyMatch(cell -> cell.recipe().equals(plan.linear().recipe()));
        return Stream.concat(inGrid ? Stream.empty() : Stream.of(plan.linear()), plan.cells().stream())
                .filter(this::has)
                .toList();
    }

    /** What the networks must beat. */
    public FoldResults baseline() {
        return results(plan.linear());
    }

    /** The share by which a cell's loss is below the baseline's, leaving out any wild fold. */
    public double gain(GridCell cell, int target) {
        return plan.test().gain(results(cell).losses(target), baseline().losses(target));
    }

    /**
     * Each fold's overall loss if every target had a regression of its own. Logarithms that help one target can hurt
     * another, and a network must not be credited with that.
     */
    double[] separateRegressions() {
        int targets = plan.separateTargets().size();
        if (targets == 0) {
            return baseline().losses(FoldResults.OVERALL);
        }
        List<FoldResults> all = new ArrayList<>(List.of(baseline()));
        plan.separateRegressions().forEach(recipe -> all.add(resultsByRecipe.get(recipe)));
        double[][] losses = new double[plan.folds().size()][targets];
        for (int k = 0; k < targets; k++) {
            int target = k + 1;
            FoldResults best = Collections.min(all, Comparator.comparingDouble(results -> results.loss(target)));
            for (int fold = 0; fold < losses.length; fold++) {
                losses[fold][k] = best.losses(target)[fold];
            }
        }
        return Arrays.stream(losses)
                .mapToDouble(each -> plan.losses(each).get(0))
                .toArray();
    }

    /** The simplest first. */
    List<GridCell> networks() {
        return plan.cells().stream()
                .filter(cell -> !cell.isLinear())
                .sorted(Comparator.comparing(GridCell::point, GridPoint.SIMPLEST_FIRST))
                .toList();
    }

    /** The first of those with the lowest overall loss. */
    GridCell best(List<GridCell> cells) {
        GridCell best = cells.get(0);
        for (GridCell cell : cells) {
            best = gain(cell, FoldResults.OVERALL) > gain(best, FoldResults.OVERALL) + TIE ? cell : best;
        }
        return best;
    }
}
