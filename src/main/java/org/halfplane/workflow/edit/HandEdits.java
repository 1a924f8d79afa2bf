package org.halfplane.workflow.edit;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.data.Limits;
import org.halfplane.model.RowEvaluator;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.NodeEdits;
import org.halfplane.net.Shape;
import org.halfplane.problem.RowSample;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;

/** Building and changing a network by hand. */
public final class HandEdits {

    private static final int SAMPLE_ROWS = 500;

    private HandEdits() {}

    /** A network with no hidden nodes, whose output is undecided everywhere. */
    public static Workspace blank(Workspace now) {
        Network network = now.model().network();
        Shape shape = network.shape().withHidden(0);
        return now.withEditedNetwork(new Network(shape, new double[shape.size()], network.beta()));
    }

    /**
     * Adds a node along a line. The first node, or one added to an AND, OR or k-of-n output, is connected to the output.
     * Any other has an output weight of zero until it is given one or trained.
     */
    public static Workspace add(Workspace now, DrawnLine line) {
        Network network = now.model().network();
        if (network.hidden() == Limits.HIDDEN_NODES) {
            throw new BadInput("The network already has the limit of " + Limits.HIDDEN_NODES + " hidden nodes.");
        }
        Network grown = NodeEdits.append(network, new double[network.shape().inputs() + 1]);
        grown = line.applyTo(now.withEditedNetwork(grown), network.hidden());
        OptionalInt gate = network.hidden() == 0 ? OptionalInt.of(0) : LogicGate.of(network);
        if (gate.isPresent() && LogicGate.suits(grown)) {
            boolean isAnd = gate.getAsInt() == LogicGate.liveNodes(network);
            grown = LogicGate.atLeast(grown, isAnd ? LogicGate.liveNodes(grown) : gate.getAsInt());
        }
        return now.withEditedNetwork(grown);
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
        // Mute the node first, and then add its constant contribution to each output's threshold.
        Workspace silenced = network.nodes().get(node).muted() ? now : mute(now, node, true);
        Network muted = silenced.model().network();
        double[] weights = muted.weights();
        Double constant = muted.nodes().get(node).mutedAt();
        for (int k = 0; constant != null && k < muted.shape().outputs(); k++) {
            weights[muted.shape().outputAt(k + 1) - 1] += constant * muted.outputWeight(k, node);
        }
        int[] others =
                IntStream.range(0, network.hidden()).filter(j -> j != node).toArray();
        return now.withEditedNetwork(NodeEdits.select(muted.withWeights(weights), others));
    }

    /** Moves a node's line, keeping its steepness and its weights for the inputs that are not on the axes. */
    public static Workspace move(Workspace now, int node, DrawnLine line) {
        return now.withEditedNetwork(line.applyTo(now, node));
    }

    /** Swaps the node's on side. */
    public static Workspace flip(Workspace now, int node) {
        return now.withEditedNetwork(NodeEdits.flip(now.model().network(), node));
    }

    public static Workspace mute(Workspace now, int node, boolean on) {
        Network network = now.model().network();
        Network.Node state = new Network.Node(network.nodes().get(node).pinned(), on ? mutedValue(now, node) : null);
        return now.withEditedNetwork(network.withNode(node, state));
    }

    /** The constant that lets the other nodes decide: on in an AND, off in an OR, and otherwise its usual value. */
    private static double mutedValue(Workspace now, int node) {
        Network network = now.model().network();
        double off = network.activation().off();
        OptionalInt gate = LogicGate.of(network);
        if (gate.isPresent()) {
            return gate.getAsInt() == LogicGate.liveNodes(network) ? 1 : off;
        }
        RowEvaluator evaluator = new RowEvaluator(now.model().formula());
        boolean binary = network.shape().loss() == Loss.LOGISTIC;
        DoubleStream outputs = Arrays.stream(RowSample.of(now.problem(), SAMPLE_ROWS))
                .mapToDouble(row -> {
                    evaluator.onRow(now.problem().encoded(), row);
                    return binary && evaluator.chosen() != 0
                            ? Double.NaN
                            : evaluator.hidden()[node];
                });
        double mean = outputs.filter(Double::isFinite).average().orElse(1);
        return LogicGate.suits(network) ? (mean > (1 + off) / 2 ? 1 : off) : mean;
    }

    /** Training leaves a pinned node's line where it is. */
    public static Workspace pin(Workspace now, int node, boolean on) {
        Network network = now.model().network();
        Network.Node state = new Network.Node(on, network.nodes().get(node).mutedAt());
        return now.withEditedNetwork(network.withNode(node, state));
    }

    /** {@code position} is the weight's index, as {@link Shape} defines it. */
    public static Workspace setWeight(Workspace now, int position, double value) {
        if (!(Math.abs(value) <= 1e30)) {
            throw new BadInput("A weight must be a number between −1e30 and 1e30.");
        }
        double[] weights = now.model().network().weights();
        weights[position] = value;
        return now.withEditedNetwork(now.model().network().withWeights(weights));
    }

    public static Workspace and(Workspace now) {
        return atLeast(now, LogicGate.liveNodes(now.model().network()));
    }

    public static Workspace or(Workspace now) {
        return atLeast(now, 1);
    }

    public static Workspace atLeast(Workspace now, int k) {
        Network network = now.model().network();
        if (!LogicGate.suits(network)) {
            throw new BadInput("AND and OR need two classes and at least one live sigmoid, tanh or step node.");
        }
        return now.withEditedNetwork(LogicGate.atLeast(network, k));
    }
}
