package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.problem.Problem;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;

class LinearTest {
    private final SplittableRandom noise = new SplittableRandom(1);

    @Test
    void weightedLeastSquaresEqualsTheClosedFormOnNarrowAndWideTables() {
        for (int inputs : new int[] {6, 210}) {
            double[][] points = Synthetic.uniform(400, inputs, 1).points();
            Arrays.stream(points).forEach(x -> x[1] = x[0] + 0.01 * x[1]);
            Problem problem = Synthetic.of(points)
                    .target(x -> 2 * x[0] - x[3] + noise.nextGaussian())
                    .weighted(x -> x[2] * x[2])
                    .with(r -> r.with(DataRecipe.HOLDOUT, 0.0))
                    .problem();
            double[][] design = new double[points.length][inputs + 1];
            double[] y = new double[points.length];
            for (int r = 0; r < points.length; r++) {
                double[] x = points[r];
                Arrays.setAll(design[r], i -> x[2] * (i < inputs ? x[i] : 1));
                y[r] = x[2] * problem.truth().value(r, 0);
            }
            RealVector solved = new QRDecomposition(MatrixUtils.createRealMatrix(design))
                    .getSolver()
                    .solve(MatrixUtils.createRealVector(y));
            Formula formula = ridge(problem, 0);
            for (double[] x : points) {
                double expected =
                        solved.dotProduct(MatrixUtils.createRealVector(x).append(1));
                assertThat(formula.answer(x)[0]).isCloseTo(expected, within(1e-9));
            }
        }
    }

    @Test
    void twinInputsShareTheirWeight() {
        double[][] points = Synthetic.uniform(50, 3, 1).points();
        Arrays.stream(points).forEach(x -> x[1] = x[0]);
        Model model = LinearBaseline.of(
                        Synthetic.of(points).target(x -> 4 * x[0] + x[2]).problem(), Progress.NONE)
                .model();
        assertThat(model.formula().answer(1, 0, 0)[0]).isCloseTo(2, within(1e-9));
    }

    @Test
    void ridgeEqualsItsClosedForm() {
        // One standardised input: the slope shrinks by n / (n + λ).
        Problem problem = Synthetic.uniform(40, 1, 1)
                .target(x -> 3 * x[0])
                .with(r -> r.with(DataRecipe.HOLDOUT, 0.0))
                .problem();
        Formula formula = ridge(problem, 10);
        assertThat(formula.answer(1)[0] - formula.answer(0)[0]).isCloseTo(3 * 40 / 50.0, within(1e-9));
    }

    private static Formula ridge(Problem problem, double decay) {
        Problem flat = problem.withNetworkOf(problem.recipe().with(NetworkRecipe.HIDDEN, 0));
        return flat.model(Trainer.linear(flat, decay, FitWatcher.NONE).network())
                .formula();
    }

    @Test
    void onNoiseWithAsManyInputsAsRowsTheBaselineIsNoWorseThanTheMean() {
        for (int seed = 0; seed < 5; seed++) {
            Problem problem = Synthetic.uniform(600, 55, seed)
                    .target(x -> noise.nextGaussian())
                    .with(r -> r.with(DataRecipe.HOLDOUT, 0.9))
                    .problem();
            assertThat(Synthetic.loss(
                            problem, LinearBaseline.of(problem, Progress.NONE).model()))
                    .isLessThan(1.25);
        }
    }

    @Test
    void logisticAndSoftmaxRegressionGiveTheFrequenciesOfTwoGroups() {
        double[][] points = IntStream.range(0, 200)
                .mapToObj(r -> new double[] {r < 100 ? 0 : 1})
                .toArray(double[][]::new);
        for (String[] labels : new String[][] {{"aaab", "abbb"}, {"aabc", "abcc"}}) {
            int[] row = {0};
            Synthetic made = Synthetic.of(points)
                    .classes(x -> "" + labels[(int) x[0]].charAt(row[0]++ % 4))
                    .with(r -> r.with(DataRecipe.HOLDOUT, 0.0).with(NetworkRecipe.HIDDEN, 0));
            Model model = LinearBaseline.of(made.problem(), Progress.NONE).model();
            int a = model.target().names().indexOf("a");
            assertThat(model.formula().answer(0)[a]).isCloseTo(labels[0].lastIndexOf('a') / 4.0 + 0.25, within(1e-3));
            assertThat(model.formula().answer(1)[a]).isCloseTo(0.25, within(1e-3));
            assertThat(made.fit().network()).isEqualTo(model.network());
        }
    }

    @Test
    void classesThatAreSeparableByChanceDoNotMakeItOverconfident() {
        Problem problem = Synthetic.uniform(500, 40, 1)
                .signal(x -> x[0] + 0.2 * noise.nextGaussian() > 0.5)
                .with(r -> r.with(DataRecipe.HOLDOUT, 0.85))
                .problem();
        assertThat(Synthetic.loss(
                        problem, LinearBaseline.of(problem, Progress.NONE).model()))
                .isLessThan(Math.log(2));
    }
}
