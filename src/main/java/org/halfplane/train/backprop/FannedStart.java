package org.halfplane.train.backprop;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;
import org.halfplane.train.FrozenWeights;

/**
 * Backpropagation's start for two classes under Hold steepness. A steep node gets its gradient only from nearby rows, so descent
 * can turn and shift it but not carry it across the data, and from random places two lines often settle on one edge.
 * Here they start facing different ways, around the middle of the data.
 */
public final class FannedStart {
    private static final int DRAWN = 128;
    private static final double SHARE_ON = 0.75;
    private static final double TOTAL_WEIGHT = 9;
    private static final int ROUNDS = 4;

    private FannedStart() {}

    public static boolean suits(Problem problem) {
        Shape shape = problem.shape();
        return problem.recipe().network().holdsSteepness() && shape.loss() == Loss.LOGISTIC && shape.hidden() > 2;
    }

    /** Rearranges a network with every |w| = 1. */
    public static Network of(Problem problem, Network unit, int[] rows, SplittableRandom random) {
        Shape shape = unit.shape();
        double[] weights = unit.weights();
        fanOut(shape, weights);
        int[] drawn = random.ints(DRAWN, 0, rows.length).map(r -> rows[r]).toArray();
        double[][] q = new double[shape.hidden()][DRAWN];
        double[] x = new double[shape.inputs()];
        for (int r = 0; r < DRAWN; r++) {
            problem.encoded().features(drawn[r], x);
            for (int j = 0; j < q.length; j++) {
                for (int i = 0; i < x.length; i++) {
                    q[j][r] += weights[shape.hiddenAt(j) + i] * x[i];
                }
            }
        }
        double lean = 0;
        for (int j = 0; j < q.length; j++) {
            double edge = Arrays.stream(q[j]).sorted().toArray()[(int) ((1 - SHARE_ON) * DRAWN)];
            weights[shape.hiddenAt(j) + x.length] = -edge;
            for (int r = 0; r < DRAWN; r++) {
                lean += problem.truth().classOf(drawn[r]) == 0 ? (q[j][r] >= edge ? 1 : 0) - SHARE_ON : 0;
            }
        }
        // The inside goes to the class that is commoner there, and the output is undecided with half a node off.
        double span = 1 - shape.activation().off();
        double alpha = Math.copySign(TOTAL_WEIGHT / shape.hidden() / span, lean);
        Arrays.fill(weights, shape.outputAt(0), shape.size() - 1, alpha);
        weights[shape.size() - 1] = -alpha * (shape.hidden() - span / 2);
        return unit.withWeights(weights);
    }

    /** Pushes the normals apart until they nearly sum to zero. */
    private static void fanOut(Shape shape, double[] weights) {
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < shape.inputs(); i++) {
                double mean = 0;
                for (int j = 0; j < shape.hidden(); j++) {
                    mean += weights[shape.hiddenAt(j) + i] / shape.hidden();
                }
                for (int j = 0; j < shape.hidden(); j++) {
                    // Subtract a little less than the mean, so that identical normals do not become zero.
                    weights[shape.hiddenAt(j) + i] -= 0.99 * mean;
                }
            }
            FrozenWeights.unitLength(shape, weights, new boolean[weights.length], false);
        }
    }
}
