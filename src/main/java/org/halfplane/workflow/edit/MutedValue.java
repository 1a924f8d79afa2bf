package org.halfplane.workflow.edit;

import java.util.Arrays;
import java.util.OptionalInt;
import org.halfplane.model.RowEvaluator;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.problem.RowSample;
import org.halfplane.workflow.Workspace;

/** The constant that replaces a muted node's output. */
final class MutedValue {
    private static final int SAMPLE_ROWS = 500;

    private MutedValue() {}

    /** The constant that lets the other nodes decide: on in an AND, off in an OR, and otherwise its usual value. */
    static double constant(Workspace now, int node) {
        Network network = now.model().network();
        double off = network.activation().off();
        OptionalInt gate = LogicGate.of(network);
        if (gate.isPresent()) {
            return gate.getAsInt() == LogicGate.liveNodes(network) ? 1 : off;
        }
        RowEvaluator evaluator = new RowEvaluator(now.model().formula());
        boolean binary = network.shape().loss() == Loss.LOGISTIC;
        double mean = Arrays.stream(RowSample.of(now.problem(), SAMPLE_ROWS))
                .mapToDouble(row -> {
                    evaluator.onRow(now.problem().encoded(), row);
                    return binary && evaluator.chosen() != 0
                            ? Double.NaN
                            : evaluator.hidden()[node];
                })
                .filter(Double::isFinite)
                .average()
                .orElse(1);
        return LogicGate.suits(network) ? (mean > (1 + off) / 2 ? 1 : off) : mean;
    }
}
