package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Split;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;

/** Tables on which other tools' training has been seen to go wrong. */
class PitfallsTest {
    private static Synthetic column(int rows, double first, double step) {
        return Synthetic.of(IntStream.range(0, rows)
                .mapToObj(r -> new double[] {first + step * (r % 3)})
                .toArray(double[][]::new));
    }

    @Test
    void aParabolaScaledFromZeroToOneIsLearned() {
        assertThat(Synthetic.uniform(500, 2, 1)
                        .signal(x -> x[0] + Math.pow(2 * x[1] - 1, 2) >= 0.75)
                        .with(r -> r.with(DataRecipe.SCALING, Scaling.MINMAX))
                        .correct())
                .isGreaterThan(0.97);
    }

    @Test
    void xorIsLearnedFromFourRowsOrAFewCopiesOfThem() {
        for (int trial = 0; trial < 24; trial++) {
            int seed = trial;
            Synthetic xor = Synthetic.of(IntStream.range(0, 4 << trial % 4)
                            .mapToObj(r -> new double[] {r % 2, r / 2 % 2})
                            .toArray(double[][]::new))
                    .signal(x -> x[0] != x[1])
                    .with(r -> r.with(NetworkRecipe.HIDDEN, 2 + seed / 12).with(DataRecipe.SEED, (long) seed));
            assertThat(xor.correct()).as("trial %d", trial).isEqualTo(1);
        }
    }

    @Test
    void twoRowsOrOneClassGetAPlainMessage() {
        assertThatThrownBy(Synthetic.uniform(2, 2, 1).signal(x -> x[0] > 0.6)::fit)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("2 usable rows");
        assertThatThrownBy(Synthetic.uniform(50, 2, 1).signal(x -> true)::fit)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("only one class");
    }

    @Test
    void aConstantColumnIsLeftOutAndNamed() {
        double[][] points = Synthetic.uniform(1_000, 2, 1).points();
        Arrays.stream(points).forEach(x -> x[1] = 14.62);
        Synthetic made = Synthetic.of(points).signal(x -> x[0] > 0.5);
        assertThat(made.problem().notes()).anyMatch(note -> note.contains("constant") && note.contains("x1"));
        assertThat(made.fit().encoding().names()).containsExactly("x0");
    }

    @Test
    void minuteAndHugeColumnsLoseNothingUnderAnyScaling() {
        for (Scaling scaling : Scaling.values()) {
            Synthetic minute = column(90, 1e-18, 1e-18).signal(x -> x[0] > 1.5e-18 && x[0] < 2.5e-18);
            Synthetic huge = column(90, 1.7e9, 0.5).signal(x -> x[0] == 1.7e9 + 0.5);
            assertThat(minute.with(r -> r.with(DataRecipe.SCALING, scaling)).correct())
                    .isEqualTo(1);
            assertThat(huge.with(r -> r.with(DataRecipe.SCALING, scaling)).correct())
                    .isEqualTo(1);
        }
    }

    @Test
    void targetsAreFittedInTheirOwnRange() {
        Synthetic points = Synthetic.uniform(200, 1, 1).with(r -> r.with(NetworkRecipe.HIDDEN, 4));
        assertThat(points.target(x -> 100_000 + 5_000 * x[0]).loss()).isLessThan(10);
        assertThat(points.target(x -> Math.sin(10 * x[0])).loss()).isLessThan(0.02);
    }

    @Test
    void sortedRowsWithARareAndATinyClassAreSplitFairlyAndLearned() {
        double[][] points = Synthetic.uniform(1_500, 2, 1).points();
        Arrays.sort(points, Comparator.comparingDouble(x -> x[0]));
        Arrays.stream(points, 0, 3).forEach(x -> x[0] = -1);
        Synthetic made = Synthetic.of(points).classes(x -> x[0] < 0 ? "tiny" : x[0] > 0.99 ? "rare" : "common");
        Problem problem = made.problem();
        assertThat(Arrays.stream(problem.split().heldOut())
                        .map(problem.truth()::classOf)
                        .distinct())
                .hasSize(3);
        assertThat(made.correct()).isGreaterThan(0.997);
    }

    @Test
    void aSignalOfLittleWeightIsStillLearned() {
        assertThat(Synthetic.uniform(1_000, 2, 1)
                        .signal(x -> x[0] > 0.5)
                        .weighted(x -> x[0] > 0.5 ? 13 / 500.0 : 3_800 / 500.0)
                        .with(r -> r.with(DataRecipe.BALANCE, true))
                        .correct())
                .isGreaterThan(0.99);
    }

    @Test
    void theTargetsOfHeldOutAndWeightlessRowsInfluenceNothing() {
        // By row number, so that changing a held-out row does not move it.
        Synthetic points = Synthetic.uniform(300, 2, 1).with(r -> r.with(DataRecipe.SPLIT, SplitMethod.ROWS));
        Synthetic honest = points.target(x -> x[0] * x[1]);
        Split split = honest.problem().split();
        int[] row = {0};
        Model spoiled =
                points.target(x -> split.isHeldOut(row[0]++) ? 99 : x[0] * x[1]).fit();
        assertThat(spoiled.network()).isEqualTo(honest.fit().network());

        Model misled = points.signal(x -> x[0] > 0.5 ^ x[1] > 0.4)
                .weighted(x -> x[1] > 0.7 ? -1 : x[1] > 0.4 ? 0 : 1)
                .fit();
        assertThat(misled.formula().answer(0.9, 0.8)[0]).isGreaterThan(0.9);
    }

    @Test
    void replicatesStayTogetherInValidationSoTheirNoiseIsNotLearned() {
        double[][] samples = Synthetic.uniform(40, 5, 1).points();
        Synthetic made = Synthetic.of(
                        IntStream.range(0, 400).mapToObj(r -> samples[r % 40]).toArray(double[][]::new))
                .signal(x -> new SplittableRandom(Double.doubleToLongBits(x[0])).nextBoolean())
                .plus(LabelColumn.of(
                        "sample",
                        IntStream.range(0, 400).mapToObj(r -> "s" + r % 40).toList()))
                .with(r -> r.with(DataRecipe.GROUP, "sample").with(NetworkRecipe.HIDDEN, 8));
        TrainingRows sample = TrainingRows.of(made.problem());
        for (Split fold : sample.folds(6, new SplittableRandom(1))) {
            Set<Integer> trained = Arrays.stream(fold.training())
                    .mapToObj(r -> sample.ids()[r] % 40)
                    .collect(Collectors.toSet());
            assertThat(Arrays.stream(fold.heldOut()))
                    .isNotEmpty()
                    .noneMatch(r -> trained.contains(sample.ids()[r] % 40));
        }
        assertThat(made.loss()).isLessThan(0.9);
    }

    @Test
    void noHiddenNodeOrOneFindsAHalfPlane() {
        Synthetic made = Synthetic.uniform(300, 2, 1).signal(x -> x[0] > x[1]);
        assertThat(made.with(r -> r.with(NetworkRecipe.HIDDEN, 0)).correct()).isGreaterThan(0.98);
        assertThat(made.with(r -> r.with(NetworkRecipe.HIDDEN, 1)).correct()).isGreaterThan(0.98);
    }
}
