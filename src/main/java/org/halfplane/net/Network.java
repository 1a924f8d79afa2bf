package org.halfplane.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable network on scaled inputs x:
 *
 * <pre>
 * q_j = Σ_i w_ji x_i + t_j        r_j = φ(β q_j)        y_k = φ′(Σ_j α_kj r_j + α_k0)
 * </pre>
 */
public final class Network {
    /**
     * What the user has done to a hidden node.
     *
     * @param pinned training leaves its line alone
     * @param mutedAt the constant that the outputs see in its place, or null if it is live
     */
    public record Node(boolean pinned, @Nullable Double mutedAt) {
        public static final Node FREE = new Node(false, null);

        public boolean muted() {
            return mutedAt != null;
        }
    }

    private final Shape shape;
    private final double[] weights;
    private final double beta;
    private final List<Node> nodes;

    /** {@code weights} lie as the shape says, without β. */
    public Network(Shape shape, double[] weights, double beta, List<Node> nodes) {
        if (weights.length != shape.size() || nodes.size() != shape.hidden()) {
            throw new IllegalArgumentException(weights.length + " weights and " + nodes.size() + " nodes for " + shape);
        }
        this.shape = shape;
        this.weights = weights.clone();
        this.beta = beta;
        this.nodes = List.copyOf(nodes);
    }

    public Network(Shape shape, double[] weights, double beta) {
        this(shape, weights, beta, Collections.nCopies(shape.hidden(), Node.FREE));
    }

    /** The network whose {@link #folded} weights these are. */
    public static Network unfold(Shape shape, double[] folded, double beta) {
        double[] weights = folded.clone();
        for (int p = 0; p < shape.outputAt(0); p++) {
            weights[p] /= shape.activation().gain(beta);
        }
        return new Network(shape, weights, beta);
    }

    public Shape shape() {
        return shape;
    }

    public int hidden() {
        return shape.hidden();
    }

    public Activation activation() {
        return shape.activation();
    }

    public double beta() {
        return beta;
    }

    /** What multiplies q: β, or 1 for an activation that it does not apply to. */
    public double gain() {
        return activation().gain(beta);
    }

    public List<Node> nodes() {
        return nodes;
    }

    /** A copy of all the weights. */
    public double[] weights() {
        return weights.clone();
    }

    public double weight(int node, int input) {
        return weights[shape.hiddenAt(node) + input];
    }

    public double threshold(int node) {
        return weight(node, shape.inputs());
    }

    /** α_kj, or the weight of input j when there are no hidden nodes. */
    public double outputWeight(int output, int j) {
        return weights[shape.outputAt(output) + j];
    }

    public double outputThreshold(int output) {
        return outputWeight(output, shape.outputInputs());
    }

    /** β|w|: how sharp the node's edge really is. */
    public double steepness(int node) {
        double length = 0;
        for (int i = 0; i < shape.inputs(); i++) {
            length = Math.hypot(length, weight(node, i));
        }
        return gain() * length;
    }

    /** The weights as the arithmetic uses them: β multiplied in, and muted nodes moved into the output thresholds. */
    public double[] folded() {
        double[] folded = weights.clone();
        for (int p = 0; p < shape.outputAt(0); p++) {
            folded[p] *= gain();
        }
        for (int j = 0; j < hidden(); j++) {
            Double constant = nodes.get(j).mutedAt();
            for (int k = 0; constant != null && k < shape.outputs(); k++) {
                folded[shape.outputAt(k) + hidden()] += constant * outputWeight(k, j);
                folded[shape.outputAt(k) + j] = 0;
            }
        }
        return folded;
    }

    public Network withBeta(double other) {
        return new Network(shape, weights, other, nodes);
    }

    public Network withWeights(double[] others) {
        return new Network(shape, others, beta, nodes);
    }

    public Network withNode(int node, Node state) {
        List<Node> others = new ArrayList<>(nodes);
        others.set(node, state);
        return new Network(shape, weights, beta, others);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Network that
                && shape.equals(that.shape)
                && Double.compare(beta, that.beta) == 0
                && Arrays.equals(weights, that.weights)
                && nodes.equals(that.nodes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shape, beta, Arrays.hashCode(weights), nodes);
    }

    @Override
    public String toString() {
        return shape + " β=" + beta + " " + Arrays.toString(weights);
    }
}
