package org.halfplane.train;

import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.net.Pass;
import org.halfplane.net.Rows;
import org.halfplane.net.Shape;

/** Summed loss + λ/2·|w|². A node whose steepness is held counts only by where its line is. */
final class Objective {
    private static final double SHORTEST = 1e-30;
    private static final double SMALL_DECAY = 0.3;

    private final Space space;
    private final double[] weights;

    /** Each node's steepness, or zero while it is free. */
    private final double[] held;

    private Pass pass;

    Objective(Space space) {
        this.space = space;
        pass = new Pass(space.shape);
        weights = new double[space.shape.size()];
        held = new double[space.shape.hidden()];
    }

    void hold(int node, double steepness) {
        held[node] = steepness;
    }

    /** From now on the nodes are real steps, so only the outputs have a gradient. */
    void harden() {
        pass = new Pass(space.shape.withActivation(Activation.SIGN));
    }

    /** The weights that this point stands for, good until the next call. */
    double[] weights(double[] at) {
        System.arraycopy(at, 0, weights, 0, at.length);
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                double stretch = held[j] / Math.max(SHORTEST, space.steepness(at, j));
                for (int p = space.shape.hiddenAt(j); p < space.shape.hiddenAt(j + 1); p++) {
                    weights[p] *= stretch;
                }
            }
        }
        return weights;
    }

    /**
     * Output weights decay more than hidden ones, and more so as λ gets small. That favours steep nodes over soft ones
     * whose large output weights cancel, which round off corners and go wild outside the data.
     */
    double outputDecay(double decay) {
        double softest = 1;
        for (double steepness : held) {
            // Nodes that are held nearly linear do need output weights that are larger in proportion.
            softest = steepness > 0 ? Math.min(softest, steepness) : softest;
        }
        double ratio = (space.shape.loss() == Loss.SQUARED ? 4 : 2) * Math.sqrt(Math.max(1, SMALL_DECAY / decay));
        return held.length == 0 ? decay : decay * ratio * softest * softest;
    }

    /** Without the decay. */
    double loss(double[] at, Rows rows) {
        return pass.loss(weights(at), rows);
    }

    /** Returns the value and writes the gradient. */
    double evaluate(double[] at, Rows rows, double decay, double[] gradient) {
        Shape shape = space.shape;
        double loss = pass.gradient(weights(at), rows, gradient);
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                throughLength(at, j, gradient);
            } else {
                loss += penalise(at, shape.hiddenAt(j), shape.hiddenAt(j + 1), decay, gradient);
            }
        }
        loss += penalise(at, shape.outputAt(0), at.length, outputDecay(decay), gradient);
        for (int p = 0; p < at.length; p++) {
            gradient[p] = space.fixed[p] ? 0 : gradient[p];
        }
        return loss;
    }

    private double penalise(double[] at, int from, int to, double decay, double[] gradient) {
        double sum = 0;
        for (int p = from; p < to; p++) {
            double pull = decay * space.decay[p] * at[p];
            sum += pull * at[p];
            gradient[p] += pull;
        }
        return sum / 2;
    }

    /** The chain rule through v = held·u/|u|. */
    private void throughLength(double[] at, int node, double[] gradient) {
        int first = space.shape.hiddenAt(node);
        int inputs = space.metric.length;
        double length = Math.max(SHORTEST, space.steepness(at, node));
        double along = 0;
        for (int p = first; p <= first + inputs; p++) {
            along += at[p] * gradient[p];
        }
        for (int i = 0; i <= inputs; i++) {
            double outward = i < inputs ? space.metric[i] * at[first + i] / (length * length) : 0;
            gradient[first + i] = held[node] / length * (gradient[first + i] - along * outward);
        }
    }
}
