package org.halfplane.train;

import org.halfplane.math.Lbfgs;
import org.halfplane.net.Pass;
import org.halfplane.net.Rows;
import org.halfplane.net.Shape;

/** Summed loss + λ/2·|w|² over some rows. A node whose steepness is held counts only by where its line is. */
final class Objective implements Lbfgs.Function {
    private final Space space;
    private final Watcher watcher;
    private final double[] weights;

    /** Zero for a node that is free. */
    final double[] held;

    Pass pass;
    Rows rows;
    double decay;
    int evaluations;

    Objective(Space space, Rows rows, Watcher watcher) {
        this.space = space;
        this.rows = rows;
        this.watcher = watcher;
        pass = new Pass(space.shape);
        weights = new double[space.shape.size()];
        held = new double[space.shape.hidden()];
    }

    /** The weights that this point stands for, good until the next call. */
    double[] weights(double[] at) {
        System.arraycopy(at, 0, weights, 0, at.length);
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                double stretch = held[j] / Math.max(1e-30, space.steepness(at, j));
                for (int p = space.shape.hiddenAt(j); p < space.shape.hiddenAt(j + 1); p++) {
                    weights[p] *= stretch;
                }
            }
        }
        return weights;
    }

    @Override
    public double evaluate(double[] at, double[] gradient) {
        watcher.check();
        evaluations++;
        Shape shape = space.shape;
        double loss = pass.gradient(weights(at), rows, gradient);
        double squares = 0;
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                throughLength(at, j, gradient);
            } else {
                squares += decay(at, shape.hiddenAt(j), shape.hiddenAt(j + 1), gradient);
            }
        }
        squares += decay(at, shape.outputAt(0), at.length, gradient);
        for (int p = 0; p < at.length; p++) {
            gradient[p] = space.fixed[p] ? 0 : gradient[p];
        }
        return loss + decay * squares / 2;
    }

    private double decay(double[] at, int from, int to, double[] gradient) {
        double squares = 0;
        for (int p = from; p < to; p++) {
            double pull = space.fixed[p] ? 0 : space.decay[p] * at[p];
            squares += pull * at[p];
            gradient[p] += decay * pull;
        }
        return squares;
    }

    /** The chain rule through v = held·u/|u|. */
    private void throughLength(double[] at, int node, double[] gradient) {
        int first = space.shape.hiddenAt(node);
        int inputs = space.metric.length;
        double length = Math.max(1e-30, space.steepness(at, node));
        double along = 0;
        for (int p = first; p <= first + inputs; p++) {
            along += at[p] * gradient[p];
        }
        for (int i = 0; i <= inputs; i++) {
            double outward = i < inputs ? space.metric[i] * at[first + i] / (length * length) : 0;
            gradient[first + i] = held[node] / length * (gradient[first + i] - along * outward);
        }
    }

    @Override
    public void precondition(float[] vector, float[] result) {
        for (int p = 0; p < weights.length; p++) {
            result[p] = (float) (vector[p] / (1 + decay * space.decay[p] / rows.count()));
        }
    }
}
