package org.halfplane.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Changes to whole hidden nodes. */
public final class NodeEdits {
    private NodeEdits() {}

    /** The nodes in this order. One that is left out takes its output weights with it. At least one must stay. */
    public static Network select(Network network, int... order) {
        Shape from = network.shape();
        Shape to = from.withHidden(order.length);
        double[] old = network.weights();
        double[] weights = new double[to.size()];
        for (int j = 0; j < order.length; j++) {
            System.arraycopy(old, from.hiddenAt(order[j]), weights, to.hiddenAt(j), from.inputs() + 1);
        }
        for (int k = 0; k < to.outputs(); k++) {
            for (int j = 0; j < order.length; j++) {
                weights[to.outputAt(k) + j] = network.outputWeight(k, order[j]);
            }
            weights[to.outputAt(k) + order.length] = network.outputThreshold(k);
        }
        List<Network.Node> nodes =
                Arrays.stream(order).mapToObj(network.nodes()::get).toList();
        return new Network(to, weights, network.beta(), nodes);
    }

    /** One more node, with these weights and threshold, whose output weights are zero. */
    public static Network append(Network network, double[] line) {
        Shape from = network.shape();
        Shape to = from.withHidden(from.hidden() + 1);
        double[] weights = new double[to.size()];
        System.arraycopy(network.weights(), 0, weights, 0, from.outputAt(0));
        System.arraycopy(line, 0, weights, to.hiddenAt(from.hidden()), from.inputs() + 1);
        for (int k = 0; k < to.outputs(); k++) {
            for (int j = 0; j < from.hidden(); j++) {
                weights[to.outputAt(k) + j] = network.outputWeight(k, j);
            }
            weights[to.outputAt(k) + to.hidden()] = from.hidden() > 0 ? network.outputThreshold(k) : 0;
        }
        List<Network.Node> nodes = new ArrayList<>(network.nodes());
        nodes.add(Network.Node.FREE);
        return new Network(to, weights, network.beta(), nodes);
    }

    /** Swaps a node's on side and nothing else, so the predictions change. */
    public static Network flip(Network network, int node) {
        double[] weights = network.weights();
        Shape shape = network.shape();
        IntStream.range(shape.hiddenAt(node), shape.hiddenAt(node + 1)).forEach(p -> weights[p] = -weights[p]);
        return network.withWeights(weights);
    }

    /** Swaps a live, symmetric node's on side and has the outputs make up for it, so the predictions stay. */
    public static Network mirror(Network network, int node) {
        Shape shape = network.shape();
        double[] weights = flip(network, node).weights();
        for (int k = 0; k < shape.outputs(); k++) {
            double alpha = network.outputWeight(k, node);
            weights[shape.outputAt(k) + node] = -alpha;
            weights[shape.outputAt(k) + shape.hidden()] +=
                    alpha * (1 + shape.activation().off());
        }
        return network.withWeights(weights);
    }
}
