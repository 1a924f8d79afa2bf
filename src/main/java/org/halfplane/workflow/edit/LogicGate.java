package org.halfplane.workflow.edit;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;

/** An output that is on where at least k of the live nodes are: AND when k is all of them, and OR when it is 1. */
public final class LogicGate {
    /** What each node that is on adds to the output's sum. A margin of half of it gives a probability of 99.8%. */
    private static final double VOTE = 12;

    private LogicGate() {}

    /** A gate needs two classes, and an activation that has distinct on and off values. */
    public static boolean suits(Network network) {

        return network.shape().loss() == Loss.LOGISTIC
                && liveNodes(network) > 0
                && network.activation().saturates();
    }

    /** The number of nodes that are not muted. */
    public static int liveNodes(Network network) {
        return (int) network.nodes().stream().filter(node -> !node.muted()).count();
    }

    static Network atLeast(Network network, int k) {
        Shape shape = network.shape();
        double off = shape.activation().off();
        double alpha = VOTE / (1 - off);
        double[] weights = network.weights();
        double threshold = -VOTE * (k - 0.5);
        for (int j = 0; j < shape.hidden(); j++) {
            Double constant = network.nodes().get(j).mutedAt();
            weights[shape.outputAt(0) + j] = alpha;
            threshold -= alpha * (constant == null ? off : constant);
        }
        weights[shape.outputAt(0) + shape.hidden()] = threshold;
        return network.withWeights(weights);
    }

    /** The k of an output that {@link #atLeast} has set. Empty for any other output. */
    public static OptionalInt of(Network network) {
        double alpha = VOTE / (1 - network.activation().off());
        boolean hasVotes = suits(network) && network.outputWeight(0, 0) == alpha;
        IntStream candidates = IntStream.rangeClosed(1, hasVotes ? liveNodes(network) : 0);
        return candidates.filter(k -> atLeast(network, k).equals(network)).findFirst();
    }
}
