package org.halfplane.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.net.NodeEdits;

/** Matches one model's nodes to a reference model's, so that a similar line keeps its name and colour. */
public final class NodeAlignment {
    /** With more nodes than this they are left in order: matching is slow, and no one follows single lines. */
    private static final int MOST_NODES = 128;

    private final int[] order;
    private final boolean[] opposed;

    private record Match(int node, int slot, double similarity) {}

    public NodeAlignment(Model model, Model reference) {
        int count = model.network().hidden();
        order = IntStream.range(0, count).toArray();
        opposed = new boolean[count];
        if (count > MOST_NODES) {
            return;
        }
        List<HalfPlane> planes = HalfPlane.of(model);
        List<double[]> own =
                planes.stream().map(plane -> direction(plane, plane)).toList();
        List<Match> matches = new ArrayList<>();
        for (int slot = 0; slot < Math.min(count, reference.network().hidden()); slot++) {
            double[] other = direction(HalfPlane.of(reference, slot), planes.get(0));
            for (int node = 0; node < count; node++) {
                matches.add(new Match(node, slot, dot(own.get(node), other)));
            }
        }
        matches.sort(Comparator.comparingDouble(match -> -Math.abs(match.similarity())));
        Arrays.fill(order, -1);
        boolean[] placed = new boolean[count];
        for (Match match : matches) {
            if (!placed[match.node()] && order[match.slot()] < 0) {
                placed[match.node()] = true;
                order[match.slot()] = match.node();
                opposed[match.slot()] = match.similarity() < 0;
            }
        }
        var rest = IntStream.range(0, count).filter(node -> !placed[node]).iterator();
        Arrays.setAll(order, slot -> order[slot] < 0 ? rest.nextInt() : order[slot]);
    }

    /** The network with its nodes in the reference's order. */
    public Network reorder(Network network) {
        return order.length == 0 ? network : NodeEdits.select(network, order);
    }

    /** Also flips nodes to match the reference's on sides, where that does not change the predictions. */
    public Network reorderAndMirror(Network network) {
        Network aligned = reorder(network);
        for (int slot = 0; slot < order.length && network.activation().isSymmetric(); slot++) {
            if (opposed[slot] && aligned.nodes().get(slot).equals(Network.Node.FREE)) {
                aligned = NodeEdits.mirror(aligned, slot);
            }
        }
        return aligned;
    }

    /** A unit vector for comparing planes: the rise over each of the basis's features, then the height mid-range. */
    private static double[] direction(HalfPlane plane, HalfPlane basis) {
        List<String> features =
                basis.terms().stream().map(HalfPlane.Term::feature).toList();
        double[] vector = new double[features.size() + 1];
        double height = plane.threshold();
        for (int t = 0; t < plane.terms().size(); t++) {
            HalfPlane.Term term = plane.terms().get(t);
            height += term.weight() * (term.low() + term.high()) / 2;
            boolean samePlace = t < features.size() && features.get(t).equals(term.feature());
            int at = samePlace ? t : features.indexOf(term.feature());
            if (at >= 0) {
                vector[at] = term.weight() * (term.high() - term.low()) / 2;
            }
        }
        vector[features.size()] = height;
        double length = Math.sqrt(dot(vector, vector));
        Arrays.setAll(vector, i -> length > 0 ? vector[i] / length : 0);
        return vector;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
