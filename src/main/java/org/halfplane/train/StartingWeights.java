package org.halfplane.train;

import java.util.SplittableRandom;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;

/** Untrained networks. Each line passes through a training row, in a direction drawn in the user's scaling. */
public final class StartingWeights {
    /** The deviation of βq over the rows with which the automatic method starts a sigmoid. */
    private static final double SPREAD = 2;

    private StartingWeights() {}

    /** A start with the automatic method's steepness, whatever β and the scaling are. */
    public static Network spread(Problem problem, int[] rows, SplittableRandom random) {
        return draw(problem, rows, random, false);
    }

    /** A start with every  |w| = 1, so that β and the scaling decide how steep it is. */
    static Network unit(Problem problem, int[] rows, SplittableRandom random) {
        return draw(problem, rows, random, true);
    }

    /** The linear model that ignores its inputs: it gives each target's mean, or each class's share of the rows. */
    public static Network constant(Problem problem) {
        Shape shape = problem.shape().withHidden(0);
        int[] rows = TrainingRows.withPositiveWeight(problem);
        double[] rowWeights = problem.truth().trainingWeights(rows);
        double[] means = new double[shape.loss().answers(shape.outputs())];
        for (int r = 0; r < rows.length; r++) {
            if (shape.loss() == Loss.SQUARED) {
                for (int k = 0; k < means.length; k++) {
                    means[k] += rowWeights[r] / rows.length * problem.truth().encoded(rows[r], k);
                }
            } else {
                means[problem.truth().classOf(rows[r])] += rowWeights[r] / rows.length;
            }
        }
        double[] weights = new double[shape.size()];
        for (int k = 0; k < shape.outputs(); k++) {
            // Half a row keeps the odds finite for a class that these rows lack.
            double odds = Math.max(means[k], 0.5 / rows.length) / Math.max(means[means.length - 1], 0.5 / rows.length);
            weights[shape.outputAt(k + 1) - 1] = shape.loss() == Loss.SQUARED ? means[k] : StrictMath.log(odds);
        }
        return new Network(shape, weights, problem.recipe().network().beta());
    }

    private static Network draw(Problem problem, int[] rows, SplittableRandom random, boolean unit) {
        Shape shape = problem.shape();
        double beta = problem.recipe().network().beta();
        int inputs = shape.inputs();
        double[] weights = new double[shape.size()];
        double[] x = new double[inputs];
        double spread =
                SPREAD / (1 - shape.activation().off()) / shape.activation().gain(beta);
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
        return new Network(shape, weights, beta);
    }
}
