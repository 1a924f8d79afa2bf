package org.halfplane.geometry.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.geometry.ScoreOrder;
import org.halfplane.geometry.rule.RuleForm.AtLeast;
import org.halfplane.geometry.rule.RuleForm.Node;
import org.halfplane.model.Formula;
import org.halfplane.net.Loss;
import org.jspecify.annotations.Nullable;

/** Finds the statement that best balances length against errors. Only the strongest nodes are searched. */
final class RuleSearch {
    /** The most nodes that a rule may name. */
    static final int LONGEST = 12;

    private static final int MOST_NODES = 32;

    /** A node is worth naming only if it corrects this share of the rows that have the rarer answer. */
    private static final double NODE_PENALTY = 0.01;

    private RuleSearch() {}

    /** The form closest to {@code truth}, the rows that get the answer. Null if no node separates them. */
    static @Nullable RuleForm of(RuleRows rows, long[] truth, Formula formula, int output) {
        int positives = RuleRows.count(truth);
        double nodePenalty = NODE_PENALTY * Math.min(positives, rows.size() - positives);
        if (nodePenalty == 0) {
            return null;
        }
        List<Node> strongest = strongestNodes(rows, formula, output);
        // A single output rises on only one side of a node. With rival classes, either side can help.
        Stream<Node> bothSides = strongest.stream().flatMap(node -> Stream.of(node, node.negate()));
        List<Node> usable = isMulticlass(formula) ? bothSides.toList() : strongest;
        List<RuleForm> forms = new ArrayList<>();
        List<List<Node>> ands = new RuleTerms(rows, usable, nodePenalty).cover(truth);
        if (!ands.isEmpty()) {
            forms.add(RuleForm.any(ands.stream().map(RuleForm::all).toList()));
        }
        for (int n = 1; n <= Math.min(LONGEST, strongest.size()); n++) {
            for (int k = n; k >= 1; k--) {
                forms.add(n == 1 ? strongest.get(0) : new AtLeast(k, strongest.subList(0, n)));
            }
        }
        // By De Morgan's law, an OR of ANDs for the other rows is an AND of ORs for these. It can fit a hole.
        List<List<Node>> ors = new RuleTerms(rows, negated(usable), nodePenalty).cover(rows.complement(truth));
        if (!ors.isEmpty()) {
            forms.add(RuleForm.all(
                    ors.stream().map(term -> RuleForm.any(negated(term))).toList()));
        }
        RuleForm best = null;
        double least = Double.POSITIVE_INFINITY;
        for (RuleForm form : forms) {
            double cost = rows.errors(form, truth) + nodePenalty * form.length();
            if (cost < least) {
                least = cost;
                best = form;
            }
        }
        return best;
    }

    /** The nodes that change the output most, each on the side that raises it. Muted nodes have no weight. */
    private static List<Node> strongestNodes(RuleRows rows, Formula formula, int output) {
        Formula.Layer layer = formula.output();
        double[] direction = new double[layer.inputs()];
        double[] influence = new double[layer.inputs()];
        for (int node = 0; node < direction.length; node++) {
            double own = layer.weight(output, node);
            for (int other = 0; other < (isMulticlass(formula) ? layer.nodes() : 1); other++) {
                double lead = isMulticlass(formula) ? own - layer.weight(other, node) : own;
                direction[node] += lead;
                influence[node] = Math.max(influence[node], Math.abs(lead));
            }
            int on = RuleRows.count(rows.on(node));
            influence[node] *= on > 0 && on < rows.size() ? 1 : 0;
        }
        Stream<Integer> ranked = ScoreOrder.descending(influence).filter(node -> influence[node] > 0);
        return ranked.limit(MOST_NODES)
                .map(node -> new Node(node, direction[node] > 0))
                .toList();
    }

    private static boolean isMulticlass(Formula formula) {
        return formula.target().loss() == Loss.SOFTMAX;
    }

    private static List<Node> negated(List<Node> nodes) {
        return nodes.stream().map(Node::negate).toList();
    }
}
