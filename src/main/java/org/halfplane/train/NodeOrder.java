package org.halfplane.train;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.net.Network;
import org.halfplane.net.NodeEdits;

/** Gives the nodes a standard order and direction, which training leaves arbitrary. No answer changes. */
public final class NodeOrder {
    private NodeOrder() {}

    public static Network orientedAndSorted(Network network) {
        return ordered(oriented(network));
    }

    /** Gives each free, symmetric node of a single output a positive output weight. */
    public static Network oriented(Network network) {
        if (network.shape().outputs() > 1 || !network.activation().isSymmetric()) {
            return network;
        }
        Network turned = network;
        for (int j = 0; j < network.hidden(); j++) {
            if (network.outputWeight(0, j) < 0 && network.nodes().get(j).equals(Network.Node.FREE)) {
                turned = NodeEdits.mirror(turned, j);
            }
        }
        return turned;
    }

    /** Clockwise from the first input's axis, by the direction of each node's normal in the first two inputs. */
    private static Network ordered(Network network) {
        if (network.hidden() < 2) {
            return network;
        }
        Comparator<Integer> byAngle = Comparator.comparingDouble(j -> normalAngle(network, j));
        Stream<Integer> order = IntStream.range(0, network.hidden()).boxed().sorted(byAngle);
        return NodeEdits.select(network, order.mapToInt(j -> j).toArray());
    }

    private static double normalAngle(Network network, int node) {
        if (network.shape().inputs() == 1) {
            return -network.threshold(node) / network.weight(node, 0);
        }
        // Start just before the axis, so that noise does not move a vertical edge from first place to last.
        double angle = 0.1 - StrictMath.atan2(network.weight(node, 1), network.weight(node, 0));
        return angle < 0 ? angle + 2 * Math.PI : angle;
    }
}
