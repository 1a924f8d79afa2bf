package org.halfplane.train;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;

/**
 * The weights that the automatic method moves: in the frame, with β folded in, and with every S-shaped node as a tanh,
 * whose output is centred. Since σ(z) = (1 + tanh(z/2))/2, that loses nothing.
 */
final class Space {
    private static final double THRESHOLD_DECAY = 0.1;

    /** Caps the decay of an input that the scaling has made minute, so that float32 can hold its gradient. */
    private static final double MOST_DECAY = 1e12;

    final Shape shape;

    /** How much of λ each weight bears. */
    final double[] decay;

    final boolean[] fixed;

    /** Σ_i metric_i·v_i² is the square of a node's |w| in the user's scaling, times that of {@link #unit}. */
    final double[] metric;

    /** The largest deviation of a feature. A factor common to all features is no different from β. */
    final double unit;

    private final Frame frame;
    private final Network like;
    private final boolean held;

    /** What turns the user's βq into this space's, and likewise the output weights. */
    private final double half;

    /** For networks with the shape, β and pinned and muted nodes of this one. */
    Space(Problem problem, Network like) {
        this.like = like;
        frame = problem.frame();
        held = problem.recipe().holdSteepness() && like.activation().hasSteepness();
        Activation smooth = like.activation().smooth();
        half = smooth == Activation.SIGMOID && like.hidden() > 0 ? 0.5 : 1;
        shape = like.shape().withActivation(smooth.hasSteepness() ? Activation.TANH : smooth);
        fixed = Kept.weights(like);
        unit = IntStream.range(0, shape.inputs())
                .mapToDouble(frame::deviation)
                .max()
                .orElseThrow();
        metric = new double[shape.inputs()];
        Arrays.setAll(metric, i -> Math.min(MOST_DECAY, Math.pow(unit / frame.deviation(i), 2)));
        decay = new double[shape.size()];
        for (int j = 0; j < shape.hidden(); j++) {
            System.arraycopy(metric, 0, decay, shape.hiddenAt(j), metric.length);
            decay[shape.hiddenAt(j) + shape.inputs()] = THRESHOLD_DECAY;
        }
        for (int k = 0; k < shape.outputs(); k++) {
            Arrays.fill(decay, shape.outputAt(k), shape.outputAt(k) + shape.outputInputs(), 1);
        }
    }

    boolean isHeld() {
        return held && shape.hidden() > 0;
    }

    boolean isStep() {
        return like.activation().isStep() && shape.hidden() > 0;
    }

    /** The {@link #steepness} of a node with |w| = 1. */
    double heldSteepness() {
        return half * like.gain() * unit;
    }

    double steepness(double[] at, int node) {
        double squares = 0;
        for (int i = 0, p = shape.hiddenAt(node); i < metric.length; i++, p++) {
            squares += metric[i] * at[p] * at[p];
        }
        return Math.sqrt(squares);
    }

    double[] enter(Network network) {
        double[] at = frame.enter(network);
        rescale(at, half, 1);
        return at;
    }

    Network leave(double[] at) {
        double[] weights = at.clone();
        rescale(weights, 1 / half, -1);
        weights = frame.leave(like.shape(), weights, like.beta()).weights();
        if (held || isStep()) {
            Kept.unitLength(shape, weights, fixed);
        }
        return Kept.restore(like, like.withWeights(weights));
    }

    private void rescale(double[] at, double factor, int sign) {
        if (half == 1) {
            return;
        }
        for (int p = 0; p < shape.outputAt(0); p++) {
            at[p] *= factor;
        }
        for (int k = 0; k < shape.outputs(); k++) {
            for (int p = shape.outputAt(k); p < shape.outputAt(k) + shape.hidden(); p++) {
                at[shape.outputAt(k) + shape.hidden()] += sign * Math.min(factor, 1) * at[p];
                at[p] *= factor;
            }
        }
    }
}
