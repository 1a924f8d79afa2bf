package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.junit.jupiter.api.Test;

class ResumeTest {
    /** Bottom, right and left, the last two roughly placed, and a fourth node that is muted. */
    private static final double[] BY_HAND = {0, 1, 1.05, -0.9, -0.3, 0.8, 0.7, -0.6, 0.4, 0.5, 0.5, 0.1, 4, 4, 4, -2, -9
    };

    @Test
    void onlyFreeNodesMoveAndTheOrderStays() {
        for (TrainingMethod method : TrainingMethod.values()) {
            for (Activation activation : new Activation[] {Activation.SIGMOID, Activation.THRESHOLD}) {
                for (boolean hold : new boolean[] {false, true}) {
                    resume(Polygon.TRIANGLE
                            .sample(1_000, 1)
                            .with(r -> r.with(NetworkRecipe.HIDDEN, 4)
                                    .with(NetworkRecipe.BETA, 20.0)
                                    .with(NetworkRecipe.METHOD, method)
                                    .with(NetworkRecipe.ACTIVATION, activation)
                                    .with(NetworkRecipe.HOLD_STEEPNESS, hold))
                            .problem());
                }
            }
        }
    }

    private static void resume(Problem problem) {
        Network from = new Network(problem.shape(), BY_HAND, 20)
                .withNode(0, new Network.Node(true, null))
                .withNode(3, new Network.Node(false, 0.5));
        Model model = Trainer.resume(problem, from, FitWatcher.NONE).model();
        Network to = model.network();
        assertThat(model.origin().edited()).isTrue();
        assertThat(to.nodes()).isEqualTo(from.nodes());
        assertThat(Arrays.copyOfRange(to.weights(), 0, 3)).containsExactly(0, 1, 1.05);
        assertThat(Arrays.copyOfRange(to.weights(), 9, 12)).containsExactly(0.5, 0.5, 0.1);
        assertThat(to.outputWeight(0, 3)).isEqualTo(-2);
        assertThat(to.weight(1, 0)).isNegative();
        assertThat(to.weight(2, 0)).isPositive();
        assertThat(Polygon.TRIANGLE.overlap(model)).as("%s", problem.recipe()).isGreaterThan(0.93);
    }

    @Test
    void aNetworkOfZerosGetsUnitWeightsWhenHeld() {
        Problem problem = Polygon.TRIANGLE
                .sample(300, 1)
                .with(r -> r.with(NetworkRecipe.HOLD_STEEPNESS, true))
                .problem();
        Network zeros = new Network(problem.shape(), new double[problem.shape().size()], 1);
        Network network =
                Trainer.resume(problem, zeros, FitWatcher.NONE).model().network();
        assertThat(Arrays.stream(network.weights())).allMatch(Double::isFinite);
        assertThat(network.steepness(0)).isBetween(1 - 1e-12, 1 + 1e-12);
    }
}
