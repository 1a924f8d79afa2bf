package org.halfplane.train.auto;

import org.halfplane.net.Activation;
import org.halfplane.net.GradientPass;
import org.halfplane.net.Loss;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;

/** Summed loss + λ/2·|w|². A node whose steepness is held counts only by where its line is. */
final class PenalisedLoss {
    private static final double SHORTEST = 1e-30;
    private static final double SMALL_DECAY = 0.3;

    private final TrainingCoordinates coordinates;
    private final double[] weights;

    /** Each node's steepness, or zero while it is free. */
    private final double[] held;

    private GradientPass pass;

    PenalisedLoss(TrainingCoordinates coordinates) {
        this.coordinates = coordinates;
        pass = new GradientPass(coordinates.shape);
        weights = new double[coordinates.shape.size()];
        held = new double[coordinates.shape.hidden()];
    }

    void hold(int node, double steepness) {
        held[node] = steepness;
    }

    /** From now on the nodes are real steps, so only the outputs have a gradient. */
    void useRealSteps() {
        pass = new GradientPass(coordinates.shape.withActivation(Activation.SIGN));
    }

    /** The point's weights, with held nodes scaled to their steepness. Valid until the next call. */
    double[] weights(double[] at) {
        System.arraycopy(at, 0, weights, 0, at.length);
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                double stretch = held[j] / Math.max(SHORTEST, coordinates.steepness(at, j));
                for (int p = coordinates.shape.hiddenAt(j); p < coordinates.shape.hiddenAt(j + 1); p++) {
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
        double ratio = (coordinates.shape.loss() == Loss.SQUARED ? 4 : 2) * Math.sqrt(Math.max(1, SMALL_DECAY / decay));
        return held.length == 0 ? decay : decay * ratio * softest * softest;
    }

    /** The summed loss, without the penalty. */
    double loss(double[] at, RowBlocks rows) {
        return pass.loss(weights(at), rows);
    }

    /** Returns the value and writes the gradient. */
    double evaluate(double[] at, RowBlocks rows, double decay, double[] gradient) {
        Shape shape = coordinates.shape;
        double loss = pass.gradient(weights(at), rows, gradient);
        for (int j = 0; j < held.length; j++) {
            if (held[j] > 0) {
                chainThroughHeldLength(at, j, gradient);
            } else {
                loss += penalise(at, shape.hiddenAt(j), shape.hiddenAt(j + 1), decay, gradient);
            }
        }
        loss += penalise(at, shape.outputAt(0), at.length, outputDecay(decay), gradient);
        for (int p = 0; p < at.length; p++) {
            gradient[p] = coordinates.fixed[p] ? 0 : gradient[p];
        }
        return loss;
    }

    private double penalise(double[] at, int from, int to, double decay, double[] gradient) {
        double sum = 0;
        for (int p = from; p < to; p++) {
            double pull = decay * coordinates.decay[p] * at[p];
            sum += pull * at[p];
            gradient[p] += pull;
        }
        return sum / 2;
    }

    /** The chain rule through v = held·u/|u|. */
    private void chainThroughHeldLength(double[] at, int node, double[] gradient) {
        int first = coordinates.shape.hiddenAt(node);
        int inputs = coordinates.metric.length;
        double length = Math.max(SHORTEST, coordinates.steepness(at, node));
        double along = 0;
        for (int p = first; p <= first + inputs; p++) {
            along += at[p] * gradient[p];
        }
        for (int i = 0; i <= inputs; i++) {
            double outward = i < inputs ? coordinates.metric[i] * at[first + i] / (length * length) : 0;
            gradient[first + i] = held[node] / length * (gradient[first + i] - along * outward);
        }
    }
}
