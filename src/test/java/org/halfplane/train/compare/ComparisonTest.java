package org.halfplane.train.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.halfplane.evaluate.ScoredRows.classes;
import static org.halfplane.evaluate.ScoredRows.numbers;
import static org.halfplane.train.compare.FoldResults.OVERALL;
import static org.halfplane.train.compare.ScalingChoice.LOG;
import static org.halfplane.train.compare.ScalingChoice.MINMAX;
import static org.halfplane.train.compare.ScalingChoice.STANDARD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    /** Inputs a and b, a target y with noise, a plane beside it, and groups of four rows. */
    private static Table table(long seed, int rows, DoubleBinaryOperator truth) {
        SplittableRandom random = new SplittableRandom(seed);
        NumberColumn a = numbers("a", rows, row -> random.nextGaussian());
        NumberColumn b = numbers("b", rows, row -> Math.exp(random.nextGaussian()));
        NumberColumn y = numbers(
                "y", rows, row -> truth.applyAsDouble(a.value(row), b.value(row)) + 0.3 * random.nextGaussian());
        return Table.of(
                "made",
                a,
                b,
                y,
                numbers("plane", rows, row -> 1000 * (a.value(row) + random.nextGaussian())),
                numbers("site", rows, row -> Math.floorDiv(row, 4)),
                classes(rows, row -> y.value(row) > 0));
    }

    private static Problem problem(Table table, UnaryOperator<Recipe> more) {
        return Problem.of(
                table,
                more.apply(Recipe.DEFAULT
                        .with(DataRecipe.TARGETS, List.of("y"))
                        .with(DataRecipe.INPUTS, List.of("a", "b"))
                        .with(DataRecipe.TASK, Task.REGRESS)));
    }

    private static ComparisonGrid grid(List<Integer> hidden, ScalingChoice... scalings) {
        return new ComparisonGrid(hidden, List.of(1.0), List.of(scalings), List.of(Activation.SIGMOID));
    }

    private static Comparison run(Problem problem, ComparisonGrid grid) {
        return CrossValidation.run(new ComparisonPlan(problem, grid, 1, Progress.NONE), Progress.NONE, partial -> {});
    }

    @Test
    void onLinearDataTheNetworkIsNoBetterForNineteenSeedsOfTwenty() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> problem(table(seed, 450, (a, b) -> a - 0.5 * b), r -> r))
                        .map(problem -> Verdict.of(run(problem, grid(List.of(1, 3), STANDARD))))
                        .filter(verdict -> verdict.headline().contains("no better than linear")
                                && verdict.recommended().isLinear()))
                .hasSizeGreaterThanOrEqualTo(19);
    }

    @Test
    void aSurerAnswerOnTheSameCleanLineIsNoWin() {
        Table table = Table.of(
                "made", numbers("a", 400, row -> row < 200 ? row - 230 : row - 170), classes(400, row -> row < 200));
        Problem problem = Problem.of(
                table, Recipe.DEFAULT.with(DataRecipe.TARGETS, List.of("class")).with(DataRecipe.INPUTS, List.of("a")));
        ComparisonPlan plan = new ComparisonPlan(problem, grid(List.of(2), STANDARD), 1, Progress.NONE);
        Function<Double, String> headline = linearAuc -> Verdict.of(new Comparison(
                        plan,
                        Map.of(
                                plan.linear().recipe(),
                                trial(plan, linearAuc, 0.2),
                                plan.cells().get(0).recipe(),
                                trial(plan, 1, 0.1))))
                .headline();
        assertThat(headline.apply(1.0)).isEqualTo("The network is no better than linear (logistic) regression.");
        assertThat(headline.apply(0.98)).isEqualTo("2 nodes, standardised: log-loss 50% below logistic regression.");
    }

    @Test
    void erraticFoldsDoNotRecommendACellThatASimplerOneOutscored() {
        ComparisonPlan plan = new ComparisonPlan(
                problem(table(1, 500, (a, b) -> a), r -> r), grid(List.of(2, 3, 8), STANDARD), 1, Progress.NONE);
        Map<Recipe, FoldResults> trials = new HashMap<>();
        trials.put(plan.linear().recipe(), trial(plan, Double.NaN, 1));
        trials.put(
                plan.cells().get(1).recipe(),
                new FoldResults(DoubleStream.of(0.43, 0.63, 0.43, 0.63, 0.53)
                        .mapToObj(loss -> new FoldResults.Result(null, Double.NaN, List.of((double) loss)))
                        .toList()));
        trials.put(plan.cells().get(2).recipe(), trial(plan, Double.NaN, 0.5));
        Function<Double, String> recommended = ofTwoNodes -> {
            trials.put(plan.cells().get(0).recipe(), trial(plan, Double.NaN, ofTwoNodes));
            return Verdict.of(new Comparison(plan, trials)).recommended().name();
        };

        assertThat(recommended.apply(0.52)).isEqualTo("8 nodes, standardised");
        assertThat(recommended.apply(0.54)).isEqualTo("3 nodes, standardised");
    }

    private static FoldResults trial(ComparisonPlan plan, double auc, double loss) {
        return new FoldResults(
                Collections.nCopies(plan.folds().size(), new FoldResults.Result(null, auc, List.of((double) loss))));
    }

    @Test
    void onTheSampleAssaysTheNetworkWins() {
        Problem assays = Problem.of(Example.ASSAYS.source().table(), Example.ASSAYS.recipe());
        Verdict verdict = Verdict.of(run(assays, grid(List.of(4), STANDARD)));
        assertThat(verdict.headline()).matches("4 nodes.*standardised: relative RMSE \\d+% below linear regression.");
        assertThat(verdict.targets()).hasSize(6);
    }

    @Test
    void eachTargetHasItsOwnVerdictAndTheSimplestGoodNetworkIsRecommended() {
        Problem problem = problem(
                table(1, 500, (a, b) -> 3 * Math.exp(-a * a)), r -> r.with(DataRecipe.TARGETS, List.of("y", "plane")));
        Verdict verdict = Verdict.of(run(problem, grid(List.of(1, 4, 6), STANDARD, MINMAX)));
        // The two scalings are a near tie, so either may be recommended.
        assertThat(verdict.recommended().name()).startsWith("4 nodes, ");
        assertThat(verdict.targets().get(0)).matches("y: RMSE [67]\\d% below linear regression.");
        assertThat(verdict.targets().get(1)).startsWith("plane: no better than linear regression");
        assertThat(verdict.remarks())
                .anyMatch(remark -> remark.matches("With 4 nodes, .*scaling.* cannot be told apart."));
    }

    @Test
    void theLinearModelIsTakenAtItsBestWhateverIsLogged() {
        Problem harmed = problem(table(2, 450, (a, b) -> a + b), r -> r.with(DataRecipe.LOGGED, List.of("b")));
        Comparison unlogged = run(harmed, grid(List.of(2), STANDARD));
        assertThat(unlogged.plan().linear().name()).isEqualTo("linear regression");
        assertThat(Verdict.of(unlogged).recommended().recipe().data().logged()).isEmpty();

        Comparison logged = run(problem(table(2, 450, (a, b) -> a + Math.log(b)), r -> r), grid(List.of(2), STANDARD));
        assertThat(Verdict.of(logged).recommended().name()).isEqualTo("linear regression with b logged");
    }

    @Test
    void aNetworkGainsNothingFromTargetsThatWantDifferentLogarithms() {
        Table table = table(9, 450, (a, b) -> Math.log(b));
        SplittableRandom random = new SplittableRandom(10);
        Table both = Table.of(
                "made",
                table.column("a"),
                table.column("b"),
                table.column("y"),
                numbers("z", 450, row -> table.column("b").asNumbers().value(row) + 0.3 * random.nextGaussian()));
        Comparison comparison =
                run(problem(both, r -> r.with(DataRecipe.TARGETS, List.of("y", "z"))), grid(List.of(4), LOG));
        GridCell network = comparison.plan().cells().get(0);
        assertThat(comparison.results(network).loss(OVERALL))
                .isLessThan(0.8 * comparison.results(comparison.plan().linear()).loss(OVERALL));
        assertThat(Verdict.of(comparison).remarks().get(0)).contains("a separate regression for each target");
        assertThat(Verdict.of(comparison).headline()).contains("no better than linear");
    }

    @Test
    void heldOutRowsChangeNothing() {
        Table table = table(3, 450, (a, b) -> a * a);
        Problem problem = problem(table, r -> r.with(DataRecipe.SPLIT, SplitMethod.ROWS));
        Table spoilt = Table.of(
                "made",
                List.of("a", "b", "y").stream()
                        .map(name -> numbers(
                                name,
                                450,
                                row -> problem.split().isHeldOut(row)
                                        ? -1e6
                                        : table.column(name).asNumbers().value(row)))
                        .toArray(NumberColumn[]::new));
        Comparison clean = run(problem, grid(List.of(2), LOG));
        Comparison other = run(problem(spoilt, r -> r.with(DataRecipe.SPLIT, SplitMethod.ROWS)), grid(List.of(2), LOG));
        for (GridCell cell : clean.finished()) {
            assertThat(other.results(cell).losses(OVERALL))
                    .isEqualTo(clean.results(cell).losses(OVERALL));
        }
    }

    @Test
    void fortyRowsGetRepeatedFoldsThatKeepGroupsWhole() {
        Problem problem = problem(table(4, 40, (a, b) -> a), r -> r.with(DataRecipe.GROUP, "site"));
        Folds folds = Folds.of(problem, 1);
        assertThat(folds.describe()).isEqualTo("5 folds, repeated 10 times");
        for (Split split : folds.splits()) {
            assertThat(Arrays.stream(split.heldOut())
                            .map(row -> row / 4)
                            .boxed()
                            .toList())
                    .doesNotContainAnyElementsOf(Arrays.stream(split.training())
                            .map(row -> row / 4)
                            .boxed()
                            .toList());
        }
        assertThatThrownBy(() -> Folds.of(problem(table(4, 9, (a, b) -> a), r -> r), 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("at least 10 training rows");
        assertThatThrownBy(() -> Folds.of(
                        problem(
                                table(4, 40, (a, b) -> a),
                                r -> r.with(DataRecipe.GROUP, "class").with(DataRecipe.HOLDOUT, 0.0)),
                        1))
                .hasMessageContaining("only 2 groups");
    }

    @Test
    void aListOfBetasHoldsSteepnessAndAListOfScalingsFreesIt() {
        Problem held = problem(
                table(5, 100, (a, b) -> a),
                r -> r.with(NetworkRecipe.HOLD_STEEPNESS, true).with(DataRecipe.LOGGED, List.of("b")));
        List<GridCell> scalings = new ComparisonPlan(held, grid(List.of(2), STANDARD, LOG), 1, Progress.NONE).cells();
        assertThat(scalings).noneMatch(cell -> cell.recipe().get(NetworkRecipe.HOLD_STEEPNESS));
        assertThat(scalings).map(cell -> cell.recipe().data().logged()).containsExactly(List.of(), List.of("b"));

        ComparisonGrid betas = new ComparisonGrid(
                List.of(2), List.of(1.0, 5.0), List.of(STANDARD), List.of(Activation.TANH, Activation.RELU));
        assertThat(new ComparisonPlan(problem(held.table(), r -> r), betas, 1, Progress.NONE).recipes())
                .filteredOn(recipe -> recipe.network().hidden() > 0)
                .map(recipe -> recipe.get(NetworkRecipe.HOLD_STEEPNESS))
                .containsExactly(true, false, true);
    }

    @Test
    void cellsArriveOneByOneUntilItIsCancelled() {
        ComparisonPlan plan = new ComparisonPlan(
                problem(table(6, 450, (a, b) -> a), r -> r), grid(List.of(1, 2, 3), STANDARD), 1, Progress.NONE);
        List<Comparison> seen = new ArrayList<>();
        Progress untilThree = new Progress() {
            @Override
            public void at(double share) {
                if (seen.size() == 4) {
                    throw new CancellationException();
                }
            }
        };
        assertThatThrownBy(() -> CrossValidation.run(plan, untilThree, seen::add))
                .isInstanceOf(CancellationException.class);
        assertThat(seen).map(partial -> partial.resultsByRecipe().size()).containsExactly(0, 1, 2, 3);
        assertThat(seen).noneMatch(Comparison::isComplete);
    }

    @Test
    void repeatingFoldsDoesNotTurnNoiseIntoAWin() {
        Problem problem = problem(table(7, 40, (a, b) -> a), r -> r);
        PairedTest test = new PairedTest(Folds.of(problem, 1), PairedTest.USUAL_LEVEL, false);
        double[] ones = new double[50];
        Arrays.fill(ones, 1);
        // The differences have a deviation of 0.101, so the bar is 1.699 × 0.101 × √(1/50 + 1/4) = 0.089. Taken as
        // independent they would need only 0.024.
        assertThat(test.clearlyLower(alternating(0.912, 0.1), ones)).isFalse();
        assertThat(test.clearlyLower(alternating(0.909, 0.1), ones)).isTrue();
        assertThat(test.clearlyLower(alternating(0.995, 0), ones)).isFalse();
        assertThat(test.clearlyLower(ones, ones)).isFalse();
    }

    private static double[] alternating(double mean, double swing) {
        return IntStream.range(0, 50)
                .mapToDouble(fold -> mean + (fold % 2 == 0 ? swing : -swing))
                .toArray();
    }

    @Test
    void theBestOfManyEqualCellsGainsNothingWhenPickedBlind() {
        PairedTest test = new PairedTest(Folds.of(problem(table(8, 40, (a, b) -> a), r -> r), 1), 0.05, false);
        SplittableRandom random = new SplittableRandom(8);
        double plain = 0;
        double blind = 0;
        for (int trial = 0; trial < 20; trial++) {
            List<double[]> cells = IntStream.range(0, 20)
                    .mapToObj(cell -> random.doubles(50).toArray())
                    .toList();
            plain += cells.stream()
                            .mapToDouble(losses -> Arrays.stream(losses).sum())
                            .min()
                            .orElseThrow()
                    / 1000;
            blind += Arrays.stream(test.pickedBlind(cells)).sum() / 1000;
        }
        assertThat(plain).isLessThan(0.44);
        assertThat(blind).isBetween(0.47, 0.53);
    }

    @Test
    void onNoiseNothingIsRecommended() {
        ComparisonPlan plan = new ComparisonPlan(
                problem(table(1, 500, (a, b) -> 0), r -> r), grid(List.of(2), STANDARD), 1, Progress.NONE);
        double guess = plan.constant().loss(OVERALL);
        // The network is far better than this linear model, but no better than the mean.
        Verdict verdict = Verdict.of(new Comparison(
                plan,
                Map.of(
                        plan.linear().recipe(),
                        trial(plan, Double.NaN, 3 * guess),
                        plan.cells().get(0).recipe(),
                        trial(plan, Double.NaN, 1.1 * guess))));
        assertThat(verdict.recommended()).isNull();
        assertThat(verdict.headline()).isEqualTo("Nothing clearly beats guessing the mean.");
    }

    @Test
    void oneWildFoldNeitherMakesNorSpoilsAWin() {
        PairedTest test = new PairedTest(Folds.of(problem(table(1, 700, (a, b) -> a), r -> r), 1), 0.05, false);
        double[] wild = {1.0, 1.02, 900, 0.99, 1.01};
        assertThat(test.clearlyLower(new double[] {0.5, 0.52, 0.6, 0.5, 0.49}, wild))
                .isTrue();
        double[] level = {1.0, 1.02, 1.0, 0.99, 1.01};
        assertThat(test.clearlyLower(level, wild)).isFalse();
        assertThat(test.gain(level, wild)).isZero();
    }
}
