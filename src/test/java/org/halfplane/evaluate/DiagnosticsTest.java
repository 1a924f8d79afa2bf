package org.halfplane.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.evaluate.ScoredRows.classes;
import static org.halfplane.evaluate.ScoredRows.numbers;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.RandomStream;
import org.halfplane.data.Table;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.problem.Problem;
import org.halfplane.train.LinearBaseline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
    /** 800 rows in runs of {@code copies} replicates, of which the first 600 are parted {@code extra} further. */
    private static ClassSeparation separation(long seed, double extra, int copies, IntUnaryOperator group) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] noise = IntStream.range(0, 800)
                .mapToDouble(row -> random.nextGaussian())
                .toArray();
        ScoredRows made = ScoredRows.logistic(
                numbers(
                        "x",
                        800,
                        row -> noise[row / copies] + (row / copies % 2 == 0 ? 1 : -1) * (row < 600 ? 1 + extra : 1)),
                numbers("w", 800, row -> Math.exp(random.nextGaussian())),
                classes(800, row -> row / copies % 2 == 0));
        return ClassSeparation.of(
                made.on(0, 600), made.on(600, 800), made.problem().truth(), 0, group);
    }

    private static long alarms(double extra, int copies, IntUnaryOperator group) {
        return IntStream.range(0, 40)
                .filter(seed -> separation(seed, extra, copies, group).isOvertrained())
                .count();
    }

    @Test
    void overtrainingIsFoundAndNeitherWeightsNorReplicatesCryWolf() {
        assertThat(alarms(1, 1, row -> -1)).isGreaterThanOrEqualTo(38);
        assertThat(alarms(0, 1, row -> -1)).isLessThanOrEqualTo(4);
        assertThat(alarms(0, 10, row -> row / 10)).isLessThanOrEqualTo(4);
        assertThat(alarms(0, 10, row -> -1))
                .as("replicates taken as independent")
                .isGreaterThan(10);
        assertThat(separation(1, 2, 1, row -> -1).describeOvertraining())
                .isEqualTo("Training and held-out outputs differ, a sign of overtraining"
                        + " (Kolmogorov–Smirnov test: p < 0.001 for signal, p < 0.001 for background).");
    }

    @Test
    void aHistogramHoldsSharesOfWeightUpToAnOutputOfOne() {
        ScoredRows made = ScoredRows.logistic(
                NumberColumn.of("x", 0, 0, 900, -900), NumberColumn.of("w", 3, 4, 3, 9), classes(4, row -> row < 3));
        OutputHistogram histogram =
                new OutputHistogram(made.onAll(), 0, made.problem().truth(), row -> row < 3);
        assertThat(histogram.share(OutputHistogram.BINS / 2)).isEqualTo(0.7);
        assertThat(histogram.error(OutputHistogram.BINS / 2)).isEqualTo(0.5);
        assertThat(histogram.share(OutputHistogram.BINS - 1)).isEqualTo(0.3);
    }

    /** Shuffling a term a·x of unit variance makes an error of a√2. The larger table is sampled. */
    @ParameterizedTest
    @ValueSource(ints = {3_000, 12_000})
    void importanceIsTheErrorThatShufflingMakes(int rows) {
        SplittableRandom random = new SplittableRandom(2);
        NumberColumn idle = numbers("idle", rows, row -> random.nextGaussian());
        NumberColumn weak = numbers("weak", rows, row -> random.nextGaussian());
        NumberColumn strong = numbers("strong", rows, row -> random.nextGaussian());
        Table table = Table.of(
                "made", idle, weak, strong, numbers("y", rows, row -> 3 * strong.value(row) + weak.value(row)));
        Problem problem = ScoredRows.problem(
                table,
                "y",
                r -> r.with(DataRecipe.INPUTS, List.of("idle", "weak", "strong"))
                        .with(DataRecipe.TASK, Task.REGRESS));
        List<PermutationImportance> found = PermutationImportance.of(
                LinearBaseline.of(problem, Progress.NONE).model(),
                problem.encoded(),
                problem.truth(),
                problem.split().training(),
                0,
                Progress.NONE);
        assertThat(found).extracting(PermutationImportance::input).containsExactly(2, 1, 0);
        assertThat(found.get(0).lossIncrease()).isCloseTo(3 * Math.sqrt(2), within(0.15));
        assertThat(found.get(1).lossIncrease()).isCloseTo(Math.sqrt(2), within(0.05));
        assertThat(found.get(2).lossIncrease()).isCloseTo(0, within(1e-4));
    }

    @Test
    void importanceEqualsScoringTheShuffledTableAfresh() {
        SplittableRandom random = new SplittableRandom(3);
        NumberColumn x = numbers("x", 60, row -> row % 7 == 0 ? Double.NaN : random.nextGaussian());
        NumberColumn kind = numbers("kind", 60, row -> random.nextInt(4));
        LabelColumn truth = classes(60, row -> row % 3 == 0);
        Problem problem = ScoredRows.problem(
                Table.of("made", x, kind, truth),
                "class",
                r -> r.with(DataRecipe.INPUTS, List.of("x", "kind"))
                        .with(DataRecipe.CATEGORIES, List.of("kind"))
                        .with(NetworkRecipe.HIDDEN, 3));
        Model model = ScoredRows.of(
                        problem, random.doubles(problem.shape().size(), -2, 2).toArray())
                .model();
        int[] rows = problem.split().training();
        ToDoubleFunction<Table> loss =
                table -> Scores.of(model, model.encoding().on(table), problem.truth(), rows)
                        .loss();
        double[] rises = new double[2];
        SplittableRandom shuffler =
                RandomStream.SHUFFLE.from(model.recipe().data().seed());
        for (int shuffle = 0; shuffle < 5; shuffle++) {
            int[] from = rows.clone();
            RandomStream.shuffle(from, shuffler);
            rises[0] += loss.applyAsDouble(Table.of("made", numbers("x", 60, row -> x.value(from[row])), kind)) / 5;
            rises[1] += loss.applyAsDouble(Table.of("made", x, numbers("kind", 60, row -> kind.value(from[row])))) / 5;
        }

        assertThat(PermutationImportance.of(model, problem.encoded(), problem.truth(), rows, 0, Progress.NONE))
                .hasSize(2)
                .allSatisfy(found -> assertThat(found.lossIncrease())
                        .isNotZero()
                        .isCloseTo(rises[found.input()] - loss.applyAsDouble(problem.table()), within(1e-12)));
    }

    @Test
    void theOvertrainingDistanceIsTheWidestGapInEfficiencyAtAnyCut() {
        SplittableRandom random = new SplittableRandom(4);
        for (int repeat = 0; repeat < 20; repeat++) {
            ScoredRows made = ScoredRows.logistic(
                    numbers("x", 60, row -> random.nextInt(-4, 5)),
                    numbers("w", 60, row -> random.nextDouble(0.1, 3)),
                    classes(60, row -> row % 2 == 0));
            ClassSeparation found = ClassSeparation.of(
                    made.on(0, 40), made.on(40, 60), made.problem().truth(), 0, row -> -1);
            double widest = IntStream.range(0, 1000)
                    .mapToDouble(i -> Math.abs(found.training()
                                    .at(i / 1000.0, found.totals())
                                    .efficiency()
                            - found.heldOut().at(i / 1000.0, found.totals()).efficiency()))
                    .max()
                    .orElseThrow();
            assertThat(found.signal().test().distance()).isCloseTo(widest, within(1e-12));
        }
    }
}
