package org.halfplane.train.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.model.recipe.Recipe;

/** A plan and the trials that have finished so far. */
public record Comparison(ComparisonPlan plan, Map<Recipe, FoldResults> resultsByRecipe) {
    /** Losses this close differ only by rounding, and the plainer model keeps its place. */
    private static final double TIE = 1e-6;

    public Comparison {
        resultsByRecipe = Map.copyOf(resultsByRecipe);
    }

    public boolean has(GridCell cell) {
        return resultsByRecipe.containsKey(cell.recipe());
    }

    /** Of a cell that it {@linkplain #has has}. */
    public FoldResults results(GridCell cell) {
        return Objects.requireNonNull(resultsByRecipe.get(cell.recipe()));
    }

    public boolean isComplete() {
        return hasLinear() && plan.cells().stream().allMatch(this::has);
    }

    public boolean hasLinear() {
        return plan.linear().stream().allMatch(this::has);
    }

    /** The linear model at its best for a target, once it {@linkplain #hasLinear has} them all. */
    public GridCell linear(int target) {
        return best(plan.linear(), target);
    }

    /** The finished cells of the grid, after the best linear model if that is not one of them. */
    public List<GridCell> finished() {
        Stream<GridCell> linear = hasLinear() ? Stream.of(linear(FoldResults.OVERALL)) : Stream.empty();
        return Stream.concat(
                        linear.filter(best -> plan.cells().stream()
                                .noneMatch(cell -> cell.recipe().equals(best.recipe()))),
                        plan.cells().stream().filter(this::has))
                .toList();
    }

    /**
     * What the networks must beat. Each of several targets has the linear model that suits it, as it would in separate
     * regressions: logarithms that help one can hurt another.
     */
    public FoldResults baseline() {
        FoldResults overall = results(linear(FoldResults.OVERALL));
        if (!hasMixedBaseline()) {
            return overall;
        }
        List<double[]> own = separateTargets()
                .mapToObj(target -> results(linear(target)).losses(target))
                .toList();
        return new FoldResults(IntStream.range(0, plan.folds().size())
                .mapToObj(fold -> new FoldResults.Result(
                        overall.example(),
                        Double.NaN,
                        plan.losses(
                                own.stream().mapToDouble(losses -> losses[fold]).toArray())))
                .toList());
    }

    /** Whether the targets differ in which linear model suits them. */
    public boolean hasMixedBaseline() {
        return separateTargets().anyMatch(target -> !linear(target).equals(linear(FoldResults.OVERALL)));
    }

    private IntStream separateTargets() {
        return IntStream.rangeClosed(1, plan.separateTargets().size());
    }

    /** The share by which a cell's loss is below the baseline's. */
    public double gain(GridCell cell, int target) {
        return 1 - results(cell).loss(target) / baseline().loss(target);
    }

    /** The simplest first. */
    List<GridCell> networks() {
        return plan.cells().stream()
                .filter(cell -> !cell.isLinear())
                .sorted(Comparator.comparing(GridCell::point, GridPoint.SIMPLEST_FIRST))
                .toList();
    }

    GridCell best(List<GridCell> cells, int target) {
        GridCell best = cells.get(0);
        for (GridCell cell : cells) {
            best = results(cell).loss(target) < (1 - TIE) * results(best).loss(target) ? cell : best;
        }
        return best;
    }
}
