package org.halfplane.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.halfplane.evaluate.Scores;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Network;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.Test;

class BackpropagationTest {
    private record Descent(double rate, double momentum, int batch, double decay, int epochs) {}

    private static Synthetic by(Synthetic made, Descent descent) {
        return made.with(r -> r.with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
                .with(NetworkRecipe.RATE, descent.rate())
                .with(NetworkRecipe.MOMENTUM, descent.momentum())
                .with(NetworkRecipe.BATCH, descent.batch())
                .with(NetworkRecipe.DECAY, descent.decay())
                .with(NetworkRecipe.EPOCHS, descent.epochs()));
    }

    @Test
    void eachEpochIsTheTextbooksUpdateInTheUsersCoordinates() {
        Problem problem = by(Polygon.TRIANGLE.sample(80, 1), new Descent(0.5, 0.6, 1_000, 0.1, 3))
                .with(r -> r.with(DataRecipe.SCALING, Scaling.NONE).with(NetworkRecipe.BETA, 3.0))
                .problem();
        List<Network> epochs = new ArrayList<>();
        Trainer.fit(problem, WatchingTest.onStep(epochs::add));
        assertThat(epochs).hasSize(4).first().isEqualTo(Trainer.start(problem));
        double[] velocity = new double[problem.shape().size()];
        for (int epoch = 0; epoch < 3; epoch++) {
            Network network = epochs.get(epoch);
            double[] expected = network.weights();
            for (int p = 0; p < expected.length; p++) {
                boolean isThreshold = p < 9 ? p % 3 == 2 : p == 12;
                double slope = (loss(problem, network, p, 1e-6) - loss(problem, network, p, -1e-6)) / 2e-6;
                velocity[p] = 0.6 * velocity[p] - 0.5 * (slope + (isThreshold ? 0 : 0.1 * expected[p]));
                expected[p] += velocity[p];
            }
            assertThat(epochs.get(epoch + 1).weights()).containsExactly(expected, within(1e-6));
        }
    }

    private static double loss(Problem problem, Network network, int weight, double shift) {
        double[] weights = network.weights();
        weights[weight] += shift;
        Model model = problem.model(network.withWeights(weights));
        return Scores.of(
                        model,
                        problem.encoded(),
                        problem.truth(),
                        problem.split().training())
                .loss();
    }

    @Test
    void theDefaultsFindTheOpeningTriangleFreeOrHeld() {
        for (double beta : new double[] {1, 20}) {
            Problem problem = Problem.of(
                    Example.TRIANGLE.source().table(),
                    Example.TRIANGLE
                            .recipe()
                            .with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
                            .with(NetworkRecipe.BETA, beta)
                            .with(NetworkRecipe.HOLD_STEEPNESS, beta > 1));
            Model model = Trainer.fit(problem, FitWatcher.NONE).model();
            assertThat(Synthetic.correct(problem, model)).as("β = " + beta).isGreaterThan(0.98);
            assertThat(Math.abs(model.network().steepness(0) - beta) < 1e-12).isEqualTo(beta > 1);
        }
    }

    @Test
    void unscaledPartsPerMillionStallIt() {
        double[][] points = Synthetic.uniform(200, 2, 1).points();
        Arrays.stream(points).forEach(x -> x[0] *= 9_000);
        Synthetic made = by(Synthetic.of(points).signal(x -> x[1] > 0.5), new Descent(0.1, 0.9, 32, 0, 100));
        assertThat(made.correct()).isGreaterThan(0.97);
        assertThat(made.with(r -> r.with(DataRecipe.SCALING, Scaling.NONE)).correct())
                .isLessThan(0.7);
    }

    @Test
    void divergenceKeepsTheLastFiniteModelAndBlamesTheRate() {
        Synthetic line =
                Synthetic.uniform(200, 2, 1).target(x -> x[0] + x[1]).with(r -> r.with(NetworkRecipe.HIDDEN, 16));
        for (Descent descent : List.of(
                new Descent(1, 0.9, 1, 0, 50), new Descent(0.3, 0, 32, 10, 50), new Descent(1e300, 0, 1_000, 0, 1))) {
            Problem problem = by(line, descent).problem();
            Fit fit = Trainer.fit(problem, FitWatcher.NONE);
            assertThat(fit.trouble()).contains("diverged", "Lower the learning rate");
            assertThat(fit.trouble().contains("decay")).isEqualTo(descent.decay() > 0);
            assertThat(Synthetic.loss(problem, fit.model())).isFinite();
        }
    }
}
