package org.halfplane.workflow;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.halfplane.data.BadInput;
import org.halfplane.data.Limits;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Model;
import org.halfplane.model.Quantity;
import org.halfplane.model.Scale;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Nodes;
import org.halfplane.net.Shape;
import org.halfplane.plot.View;
import org.halfplane.plot.region.Sample;
import org.halfplane.plot.region.Views;

/** Building and changing a network by hand. */
public final class Hand {
    /** How much βq rises across the data for a new node whose steepness is free: an edge, but not a step. */
    private static final double NEW_RISE = 70;

    private static final int ROWS_ASKED = 500;

    /** A line on the view's axes through two positions. Going from the first to the second, its on side is to the left. */
    public record Stroke(double u1, double v1, double u2, double v2) {
        public Stroke reversed() {
            return new Stroke(u2, v2, u1, v1);
        }
    }

    private Hand() {}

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
    public static Workspace add(Workspace now, Stroke stroke) {
        Network network = now.model().network();
        if (network.hidden() == Limits.HIDDEN_NODES) {
            throw new BadInput("The network already has the limit of " + Limits.HIDDEN_NODES + " hidden nodes.");
        }
        Network grown = Nodes.append(network, new double[network.shape().inputs() + 1]);
        grown = aim(now.edit(grown), network.hidden(), stroke);
        OptionalInt gate = network.hidden() == 0 ? OptionalInt.of(0) : Gate.of(network);
        if (gate.isPresent() && Gate.suits(grown)) {
            grown = Gate.atLeast(grown, gate.getAsInt() == Gate.live(network) ? Gate.live(grown) : gate.getAsInt());
        }
        return now.edit(grown);
    }

    /** As {@link #add}, with the on side where more of the signal lies. */
    public static Workspace addFacingSignal(Workspace now, Stroke stroke) {
        Slice slice = Views.slice(now.view(), now.model());
        var encoded = now.problem().encoded();
        double votes = 0;
        for (int row : Sample.of(now.problem(), ROWS_ASKED)) {
            double u = Slice.position(slice.input(slice.x()), encoded.value(row, slice.x()));
            double v = slice.y() == Slice.NO_INPUT
                    ? stroke.v1()
                    : Slice.position(slice.input(slice.y()), encoded.value(row, slice.y()));
            double left =
                    (stroke.u2() - stroke.u1()) * (v - stroke.v1()) - (stroke.v2() - stroke.v1()) * (u - stroke.u1());
            votes += now.problem().truth().classOf(row) == 0 && !Double.isNaN(left) ? Math.signum(left) : 0;
        }
        return add(now, votes >= 0 ? stroke : stroke.reversed());
    }

    /** Adds a node near the middle of the view, each at another angle. */
    public static Workspace addAcross(Workspace now) {
        View.Zoom box = Views.extent(now.view(), now.problem(), now.model());
        double angle = 2.4 * now.model().network().hidden() + (now.view().y().isEmpty() ? Math.PI / 2 : 0.5);
        double across = (box.right() - box.left()) / 2;
        double up = (box.top() - box.bottom()) / 2;
        double u = box.left() + across * (1 + 0.3 * Math.sin(angle));
        double v = box.bottom() + up * (1 - 0.3 * Math.cos(angle));
        return add(now, new Stroke(u, v, u + across * Math.cos(angle), v + up * Math.sin(angle)));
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
        return now.edit(Nodes.select(quiet.withWeights(weights), others));
    }

    /** Lays a node's line along a stroke, as steep as it was. Its weights for the inputs off the axes stay. */
    public static Workspace move(Workspace now, int node, Stroke stroke) {
        return now.edit(aim(now, node, stroke));
    }

    private static Network aim(Workspace now, int node, Stroke stroke) {
        Model model = now.model();
        Slice slice = Views.slice(now.view(), model);
        if (!slice.isPlane()) {
            throw new BadInput("A line can only be placed when both axes are numbers. Choose other axes.");
        }
        int[] axes = slice.y() == Slice.NO_INPUT ? new int[] {slice.x()} : new int[] {slice.x(), slice.y()};
        double[] normal = {stroke.v1() - stroke.v2(), stroke.u2() - stroke.u1()};
        Network network = model.network();
        double[] weights = network.weights();
        int at = network.shape().hiddenAt(node);
        double was = 0;
        double length = 0;
        double rise = 0;
        for (int a = 0; a < axes.length; a++) {
            Quantity input = (Quantity) slice.input(axes[a]);
            Scale scale = input.scale();
            rise = Math.hypot(rise, normal[a] * (scale.straighten(input.max()) - scale.straighten(input.min())));
            normal[a] *= scale.spread();
            length = Math.hypot(length, normal[a]);
            was = Math.hypot(was, weights[at + model.encoding().featureAt(axes[a])]);
        }
        if (!(length > 0)) {
            return network;
        }
        double factor =
                was > 0 ? was / length : now.recipe().holdsSteepness() ? 1 / length : NEW_RISE / rise / network.gain();
        for (int a = 0; a < axes.length; a++) {
            weights[at + model.encoding().featureAt(axes[a])] = factor * normal[a];
        }
        double[] x = model.encoding().encode(slice.values(stroke.u1(), stroke.v1()));
        weights[at + x.length] = -IntStream.range(0, x.length)
                .mapToDouble(i -> weights[at + i] * x[i])
                .sum();
        return network.withWeights(weights);
    }

    /** Swaps the node's on side. */
    public static Workspace flip(Workspace now, int node) {
        return now.edit(Nodes.flip(now.model().network(), node));
    }

    /** A muted node is replaced by the constant that lets the other nodes decide: on in an AND, off in an OR. */
    public static Workspace mute(Workspace now, int node, boolean on) {
        Network network = now.model().network();
        Network.Node state = new Network.Node(network.nodes().get(node).pinned(), on ? restingValue(now, node) : null);
        return now.edit(network.withNode(node, state));
    }

    private static double restingValue(Workspace now, int node) {
        Network network = now.model().network();
        double off = network.activation().off();
        OptionalInt gate = Gate.of(network);
        if (gate.isPresent()) {
            return gate.getAsInt() == Gate.live(network) ? 1 : off;
        }
        var formula = now.model().formula();
        double[] x = new double[network.shape().inputs()];
        double[] r = new double[network.hidden()];
        double[] answers = new double[now.model().target().names().size()];
        boolean binary = network.shape().loss() == Loss.LOGISTIC;
        double mean = Arrays.stream(Sample.of(now.problem(), ROWS_ASKED))
                .mapToDouble(row -> {
                    now.problem().encoded().features(row, x);
                    formula.evaluate(x, r, answers);
                    return binary && formula.choose(answers) != 0 ? Double.NaN : r[node];
                })
                .filter(Double::isFinite)
                .average()
                .orElse(1);
        return Gate.suits(network) ? (mean > (1 + off) / 2 ? 1 : off) : mean;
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
        return atLeast(now, Gate.live(now.model().network()));
    }

    public static Workspace or(Workspace now) {
        return atLeast(now, 1);
    }

    public static Workspace atLeast(Workspace now, int k) {
        Network network = now.model().network();
        if (!Gate.suits(network)) {
            throw new BadInput("AND and OR need two classes and at least one live sigmoid, tanh or step node.");
        }
        return now.edit(Gate.atLeast(network, k));
    }
}
