package org.halfplane.train;

import java.util.SplittableRandom;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;

/** Untrained networks. Each line passes through a training row, in a direction drawn in the user's scaling. */
public final class StartingWeights {
    /** The deviation of βq over the rows with which the automatic method starts a sigmoid. */
    private static final double SPREAD = 2;

    private StartingWeights() {}

    /** With the automatic method's steepness, whatever β and the scaling are. */
    public static Network spread(Problem problem, int[] rows, SplittableRandom random) {
        return draw(problem, rows, random, false);
    }

    /** With every |w| = 1, so that β and the scaling decide how steep it is. */
    static Network unit(Problem problem, int[] rows, SplittableRandom random) {
        return draw(problem, rows, random, true);
    }

    private static Network draw(Problem problem, int[] rows, SplittableRandom random, boolean unit) {
        Shape shape = problem.shape();
        Recipe recipe = problem.recipe();
        int inputs = shape.inputs();
        double[] weights = new double[shape.size()];
        double[] x = new double[inputs];
        double spread = SPREAD
                / (1 - shape.activation().off())
                / shape.activation().gain(recipe.network().beta());
        for (int j = 0; j < shape.hidden(); j++) {
            int at = shape.hiddenAt(j);
            double squares = 0;
            for (int i = 0; i < inputs; i++) {
                weights[at + i] = random.nextGaussian();
                double reach =
                        weights[at + i] * (unit ? 1 : problem.standardiser().deviation(i));
                squares += reach * reach;
            }
            problem.encoded().features(rows[random.nextInt(rows.length)], x);
            for (int i = 0; i < inputs; i++) {
                weights[at + i] *= (unit ? 1 : spread) / Math.sqrt(squares);
                weights[at + inputs] -= weights[at + i] * x[i];
            }
        }
        for (int k = 0; k < shape.outputs(); k++) {
            for (int j = 0; j < shape.hidden(); j++) {
                double alpha = random.nextGaussian() * 0.3 / Math.sqrt(shape.hidden());
                weights[shape.outputAt(k) + j] = alpha;
                weights[shape.outputAt(k) + shape.hidden()] -=
                        alpha * (1 + shape.activation().off()) / 2;
            }
        }
        return new Network(shape, weights, recipe.network().beta());
    }
}
