package org.halfplane.workflow.edit;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.halfplane.data.Limits;
import org.halfplane.net.Network;
import org.halfplane.net.NodeEdits;
import org.halfplane.net.Shape;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;

/** Building and changing a network by hand. */
public final class HandEdits {

    private HandEdits() {}

    /** No hidden nodes, and an output that is undecided everywhere. */
    public static Workspace blank(Workspace now) {
        Network network = now.model().network();
        Shape shape = network.shape().withHidden(0);
        return now.edit(new Network(shape, new double[shape.size()], network.beta()));
    }

    /**
     * Adds a node along a stroke. The first, and any that joins an AND, an OR or a k-of-n, is wired into it; otherwise
     * no output listens to it until it is given a weight or trained.
     */
    public static Workspace add(Workspace now, DrawnLine stroke) {
        Network network = now.model().network();
        if (network.hidden() == Limits.HIDDEN_NODES) {
            throw new BadInput("The network already has the limit of " + Limits.HIDDEN_NODES + " hidden nodes.");
        }
        Network grown = NodeEdits.append(network, new double[network.shape().inputs() + 1]);
        grown = stroke.lay(now.edit(grown), network.hidden());
        OptionalInt gate = network.hidden() == 0 ? OptionalInt.of(0) : LogicGate.of(network);
        if (gate.isPresent() && LogicGate.suits(grown)) {
            grown = LogicGate.atLeast(
                    grown, gate.getAsInt() == LogicGate.live(network) ? LogicGate.live(grown) : gate.getAsInt());
        }
        return now.edit(grown);
    }

    /** Adds a node near the middle of the view. */
    public static Workspace addAcross(Workspace now) {
        return add(now, DrawnLine.across(now));
    }

    public static Workspace remove(Workspace now, int node) {
        Network network = now.model().network();
        if (network.hidden() == 1) {
            return blank(now);
        }
        // Muting first leaves what the node stood for in the outputs' thresholds.
        Network quiet = network.nodes().get(node).muted()
                ? network
                : mute(now, node, true).model().network();
        double[] weights = quiet.weights();
        Double constant = quiet.nodes().get(node).mutedAt();
        for (int k = 0; constant != null && k < quiet.shape().outputs(); k++) {
            weights[quiet.shape().outputAt(k + 1) - 1] += constant * quiet.outputWeight(k, node);
        }
        int[] others =
                IntStream.range(0, network.hidden()).filter(j -> j != node).toArray();
        return now.edit(NodeEdits.select(quiet.withWeights(weights), others));
    }

    /** Lays a node's line along a stroke, as steep as it was. Its weights for the inputs off the axes stay. */
    public static Workspace move(Workspace now, int node, DrawnLine stroke) {
        return now.edit(stroke.lay(now, node));
    }

    /** Swaps the node's on side. */
    public static Workspace flip(Workspace now, int node) {
        return now.edit(NodeEdits.flip(now.model().network(), node));
    }

    public static Workspace mute(Workspace now, int node, boolean on) {
        Network network = now.model().network();
        Network.Node state =
                new Network.Node(network.nodes().get(node).pinned(), on ? MutedValue.constant(now, node) : null);
        return now.edit(network.withNode(node, state));
    }

    /** Training leaves a pinned node's line where it is. */
    public static Workspace pin(Workspace now, int node, boolean on) {
        Network network = now.model().network();
        return now.edit(network.withNode(
                node, new Network.Node(on, network.nodes().get(node).mutedAt())));
    }

    /** {@code position} is where {@link Shape} puts the weight. */
    public static Workspace setWeight(Workspace now, int position, double value) {
        if (!(Math.abs(value) <= 1e30)) {
            throw new BadInput("A weight must be a number between −1e30 and 1e30.");
        }
        double[] weights = now.model().network().weights();
        weights[position] = value;
        return now.edit(now.model().network().withWeights(weights));
    }

    public static Workspace and(Workspace now) {
        return atLeast(now, LogicGate.live(now.model().network()));
    }

    public static Workspace or(Workspace now) {
        return atLeast(now, 1);
    }

    public static Workspace atLeast(Workspace now, int k) {
        Network network = now.model().network();
        if (!LogicGate.suits(network)) {
            throw new BadInput("AND and OR need two classes and at least one live sigmoid, tanh or step node.");
        }
        return now.edit(LogicGate.atLeast(network, k));
    }
}
