package org.halfplane.train.auto;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;
import org.halfplane.problem.Standardiser;
import org.halfplane.train.FrozenWeights;

/**
 * The weights that the automatic method moves: on standardised features, with β folded in, and with every S-shaped node as a tanh,
 * whose output is centred. Since σ(z) = (1 + tanh(z/2))/2, that loses nothing.
 */
final class TrainingCoordinates {
    private static final double THRESHOLD_DECAY = 0.2;

    /** Caps the decay of an input that the scaling has made minute, so that float32 can hold its gradient. */
    private static final double MOST_DECAY = 1e12;

    final Shape shape;

    /** How much of its layer's decay each weight bears. */
    final double[] decay;

    final boolean[] fixed;

    /**
     * What each input's squared weight counts for in the user's scaling, taking the widest feature as the unit. A
     * factor common to all features is no different from β.
     */
    final double[] metric;

    /** The {@link #steepness} that the nodes must end with: that of |w| = 1, or near enough a step; 0 if it is free. */
    final double finalSteepness;

    private final Standardiser standardiser;
    private final Network template;
    private final boolean held;

    /** The factor from the user's weights to these: a half for a sigmoid, and otherwise 1. */
    private final double toTanh;

    /** The template gives the shape, β, and which nodes are pinned or muted. */
    TrainingCoordinates(Problem problem, Network template) {
        this.template = template;
        standardiser = problem.standardiser();
        held = problem.recipe().get(NetworkRecipe.HOLD_STEEPNESS)
                && template.activation().hasSteepness();
        Activation smooth = template.activation().smooth();
        toTanh = smooth == Activation.SIGMOID && template.hidden() > 0 ? 0.5 : 1;
        shape = template.shape().withActivation(smooth.isLogistic() ? Activation.TANH : smooth);
        fixed = FrozenWeights.mask(template);
        DoubleStream deviations = IntStream.range(0, shape.inputs()).mapToDouble(standardiser::deviation);
        double unit = deviations.max().orElseThrow();
        metric = new double[shape.inputs()];
        Arrays.setAll(metric, i -> Math.min(MOST_DECAY, StrictMath.pow(unit / standardiser.deviation(i), 2)));
        // Steepen a step until about ten rows are left in its transition band.
        double sharp = Math.max(30, Math.min(300, problem.split().training().length / 10.0));
        finalSteepness = isHeld() ? toTanh * template.gain() * unit : isStep() ? sharp : 0;
        decay = new double[shape.size()];
        for (int j = 0; j < shape.hidden(); j++) {
            System.arraycopy(metric, 0, decay, shape.hiddenAt(j), metric.length);
            decay[shape.hiddenAt(j) + shape.inputs()] = THRESHOLD_DECAY;
        }
        for (int k = 0; k < shape.outputs(); k++) {
            Arrays.fill(decay, shape.outputAt(k), shape.outputAt(k) + shape.outputInputs(), 1);
        }
        Arrays.setAll(decay, p -> fixed[p] ? 0 : decay[p]);
    }

    boolean isHeld() {
        return held && shape.hidden() > 0;
    }

    boolean isStep() {
        return template.activation().isStep() && shape.hidden() > 0;
    }

    boolean isFixed(int node) {
        return fixed[shape.hiddenAt(node)];
    }

    /** 0 for a pinned sigmoid, which keeps its own steepness. A pinned step is steepened like any other. */
    double finalSteepnessOf(int node) {
        return isFixed(node) && !isStep() ? 0 : finalSteepness;
    }

    double steepness(double[] at, int node) {
        double squares = 0;
        for (int i = 0, p = shape.hiddenAt(node); i < metric.length; i++, p++) {
            squares += metric[i] * at[p] * at[p];
        }
        return Math.sqrt(squares);
    }

    double[] fromNetwork(Network network) {
        double[] at = standardiser.standardise(network);
        rescale(at, toTanh, 1);
        for (int j = 0; isStep() && j < shape.hidden(); j++) {
            // The length of a step's weights means nothing, so it starts as soft as any other node.
            double length = steepness(at, j);
            for (int p = shape.hiddenAt(j); length > 0 && p < shape.hiddenAt(j + 1); p++) {
                at[p] /= length;
            }
        }
        return at;
    }

    Network toNetwork(double[] at) {
        double[] weights = at.clone();
        rescale(weights, 1 / toTanh, -1);
        Network scaled = standardiser.unstandardise(template.shape(), weights, template.beta());
        weights = scaled.weights();
        if (held || isStep()) {
            FrozenWeights.unitLength(shape, weights, fixed, true);
        }
        return FrozenWeights.restore(template, template.withWeights(weights));
    }

    private void rescale(double[] at, double factor, int sign) {
        if (toTanh == 1) {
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
