package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.net.GradientPass;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;

class AutomaticFitTest {
    private final Synthetic triangle = Polygon.TRIANGLE.sample(1_000, 1);
    private final SplittableRandom noise = new SplittableRandom(3);

    @Test
    void theOpeningTriangleIsThePlainAndOfItsSides() {
        // Two corners of the left, the right and the bottom side.
        double[][][] sides = {{{1.2, 2}, {5, 8.6}}, {{8.8, 2}, {5, 8.6}}, {{1.2, 2}, {8.8, 2}}};
        for (int seed = 1; seed <= 8; seed++) {
            long chosen = seed;
            Problem problem = Problem.of(
                    Example.TRIANGLE.source().table(), Example.TRIANGLE.recipe().with(DataRecipe.SEED, chosen));
            Model model = Trainer.fit(problem, FitWatcher.NONE).model();
            for (int j = 0; j < 3; j++) {
                assertThat(model.network().steepness(j)).isCloseTo(20, within(1e-12));
                assertThat(model.network().outputWeight(0, j)).isPositive();
                assertThat(q(model, j, 5, 4)).isPositive();
                for (double[] corner : sides[j]) {
                    assertThat(q(model, j, corner)).isCloseTo(0, within(0.15));
                }
            }
            assertThat(Synthetic.correct(problem, model)).isGreaterThan(0.99);
        }
    }

    private static double q(Model model, int node, double... point) {
        return model.formula().hidden().sum(node, model.encoding().encode(point))
                / model.network().beta();
    }

    @Test
    void randomPolygonsAreFoundAtAnyBeta() {
        SplittableRandom random = new SplittableRandom(1);
        for (int sides : new int[] {3, 4, 6}) {
            for (double beta : new double[] {0.01, 1, 1_000}) {
                Polygon polygon = Polygon.random(sides, random);
                Model model = polygon.sample(1_500, random.nextLong())
                        .with(r -> r.with(NetworkRecipe.HIDDEN, sides).with(NetworkRecipe.BETA, beta))
                        .fit();
                assertThat(polygon.overlap(model)).isGreaterThan(0.93);
            }
        }
    }

    @Test
    void everyBendingActivationFindsTheTriangleUnderEveryScaling() {
        for (Activation activation : Activation.values()) {
            Synthetic made = triangle.with(r -> r.with(NetworkRecipe.ACTIVATION, activation)
                    .with(DataRecipe.SCALING, Scaling.values()[activation.ordinal() % 3]));
            if (activation != Activation.LINEAR) {
                assertThat(Polygon.TRIANGLE.overlap(made.fit()))
                        .as(activation.name())
                        .isGreaterThan(0.94);
            }
        }
    }

    @Test
    void linearAndSoftlyHeldNodesFitAPlane() {
        Synthetic plane = Synthetic.uniform(300, 2, 1).target(x -> 3 * x[0] - x[1]);
        assertThat(plane.with(r -> r.with(NetworkRecipe.ACTIVATION, Activation.LINEAR))
                        .loss())
                .isLessThan(0.005);
        assertThat(plane.with(r -> r.with(NetworkRecipe.HOLD_STEEPNESS, true).with(NetworkRecipe.BETA, 0.01))
                        .loss())
                .isLessThan(0.01);
    }

    @Test
    void stepsFitAStaircase() {
        Synthetic stairs = Synthetic.uniform(600, 1, 1).target(x -> Math.floor(4 * x[0]));
        assertThat(stairs.with(r -> r.with(NetworkRecipe.ACTIVATION, Activation.SIGN))
                        .loss())
                .isLessThan(0.15);
    }

    @Test
    void manyClassesAndSeveralTargetsAreLearned() {
        Synthetic points = Synthetic.uniform(600, 2, 2).with(r -> r.with(NetworkRecipe.HIDDEN, 8));
        assertThat(points.classes(x -> (int) (3 * x[0]) + "/" + (int) (4 * x[1]))
                        .correct())
                .isGreaterThan(0.97);
        assertThat(points.target(x -> x[0] * x[1])
                        .target(x -> 1e6 * Math.sin(3 * x[0]))
                        .loss())
                .isLessThan(0.02);
    }

    @Test
    void aLargeNetworkDoesNotOverfitASmallNoisyTable() {
        Problem problem = Synthetic.uniform(1_000, 4, 5)
                .signal(x -> x[0] + 0.3 * noise.nextGaussian() > 0.5)
                .with(r -> r.with(NetworkRecipe.HIDDEN, 32).with(DataRecipe.HOLDOUT, 0.9))
                .problem();
        assertThat(Synthetic.loss(problem, Trainer.fit(problem, FitWatcher.NONE).model()))
                .isLessThan(1.05
                        * Synthetic.loss(
                                problem,
                                LinearBaseline.of(problem, Progress.NONE).model()));
    }

    @Test
    void theScalingDecidesWhichInputsAreHeard() {
        double[][] points = Synthetic.uniform(300, 2, 1).points();
        Arrays.stream(points).forEach(x -> x[0] *= 1e6);
        Synthetic made = Synthetic.of(points).target(x -> x[1]);
        assertThat(made.loss()).isLessThan(0.01);
        assertThat(made.with(r -> r.with(DataRecipe.SCALING, Scaling.NONE)).loss())
                .isGreaterThan(0.2);
    }

    @Test
    void aLargeTableTakesFewPassesAndKeepsItsRareSignal() {
        Problem problem = Synthetic.uniform(200_000, 2, 1)
                .signal(x -> x[0] > 0.97 && x[1] > 0.97)
                .with(r -> r.with(NetworkRecipe.HIDDEN, 2))
                .problem();
        Fit fit = Trainer.fit(problem, FitWatcher.NONE);
        assertThat(Synthetic.correct(problem, fit.model())).isGreaterThan(0.9999);
        assertThat(fit.passes()).isLessThan(600);
    }

    @Test
    void theFastPassAgreesWithTheFormula() {
        for (Activation activation : Activation.values()) {
            Problem problem = triangle.with(r -> r.with(NetworkRecipe.ACTIVATION, activation)
                            .with(DataRecipe.SCALING, Scaling.NONE)
                            .with(NetworkRecipe.BETA, 3.0))
                    .problem();
            Network network = Trainer.start(problem).withNode(1, new Network.Node(false, 0.7));
            int[] rows = problem.split().heldOut();
            assertThat(new GradientPass(network.shape())
                                    .loss(problem.standardiser().standardise(network), problem.blocks(rows))
                            / rows.length)
                    .isCloseTo(Synthetic.loss(problem, problem.model(network)), within(1e-6));
        }
    }
}
