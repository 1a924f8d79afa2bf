package org.halfplane.geometry.rule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.geometry.rule.RuleForm.AtLeast;
import org.halfplane.geometry.rule.RuleForm.Node;
import org.halfplane.model.Formula;
import org.halfplane.net.Loss;
import org.jspecify.annotations.Nullable;

/** Finds the form with the best trade between its length and its errors, in work that the node count does not raise. */
final class RuleSearch {
    /** A rule that names more nodes than this is not short. */
    static final int LONGEST = 12;

    private static final int MOST_NODES = 32;

    /** To be named, a node must put right this share of the rarer answer's rows. */
    private static final double NODE_PENALTY = 0.01;

    private RuleSearch() {}

    /** The form closest to {@code truth}, the rows on which an output is on; null if no node tells them apart. */
    static @Nullable RuleForm of(RuleRows rows, long[] truth, Formula formula, int output) {
        int positives = RuleRows.count(truth);
        double price = NODE_PENALTY * Math.min(positives, rows.size() - positives);
        if (price == 0) {
            return null;
        }
        List<Node> leading = strongestNodes(rows, formula, output);
        // One output only rises with a node of positive weight. A class must also beat rivals that weigh it otherwise.
        List<Node> usable = isMulticlass(formula)
                ? leading.stream()
                        .flatMap(node -> Stream.of(node, node.negate()))
                        .toList()
                : leading;
        List<RuleForm> forms = new ArrayList<>();
        List<List<Node>> ands = new RuleTerms(rows, usable, price).cover(truth);
        if (!ands.isEmpty()) {
            forms.add(RuleForm.any(ands.stream().map(RuleForm::all).toList()));
        }
        for (int n = 1; n <= Math.min(LONGEST, leading.size()); n++) {
            for (int k = n; k >= 1; k--) {
                forms.add(n == 1 ? leading.get(0) : new AtLeast(k, leading.subList(0, n)));
            }
        }
        // By De Morgan, an OR of ANDs for the other rows is an AND of ORs for these: a shape with a hole, say.
        List<List<Node>> ors = new RuleTerms(rows, negated(usable), price).cover(rows.complement(truth));
        if (!ors.isEmpty()) {
            forms.add(RuleForm.all(
                    ors.stream().map(term -> RuleForm.any(negated(term))).toList()));
        }
        RuleForm best = null;
        double least = Double.POSITIVE_INFINITY;
        for (RuleForm form : forms) {
            double cost = rows.errors(form, truth) + price * form.length();
            if (cost < least) {
                least = cost;
                best = form;
            }
        }
        return best;
    }

    /** The nodes that move the output most, each on the side that raises it. Muted ones have no weight here. */
    private static List<Node> strongestNodes(RuleRows rows, Formula formula, int output) {
        Formula.Layer layer = formula.output();
        double[] pull = new double[layer.inputs()];
        double[] reach = new double[layer.inputs()];
        for (int node = 0; node < pull.length; node++) {
            double own = layer.weight(output, node);
            for (int other = 0; other < (isMulticlass(formula) ? layer.nodes() : 1); other++) {
                double lead = isMulticlass(formula) ? own - layer.weight(other, node) : own;
                pull[node] += lead;
                reach[node] = Math.max(reach[node], Math.abs(lead));
            }
            int on = RuleRows.count(rows.on(node));
            reach[node] *= on > 0 && on < rows.size() ? 1 : 0;
        }
        return IntStream.range(0, pull.length)
                .filter(node -> reach[node] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -reach[node]))
                .limit(MOST_NODES)
                .map(node -> new Node(node, pull[node] > 0))
                .toList();
    }

    private static boolean isMulticlass(Formula formula) {
        return formula.target().loss() == Loss.SOFTMAX;
    }

    private static List<Node> negated(List<Node> nodes) {
        return nodes.stream().map(Node::negate).toList();
    }
}
