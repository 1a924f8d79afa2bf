package org.halfplane.workflow.edit;

import java.util.List;
import java.util.Optional;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;

/** Carries a network over to another scaling of the same inputs and target, with every line where it was. */
public final class NetworkTransfer {
    private NetworkTransfer() {}

    /** Empty if the problem has other features or answers. */
    public static Optional<Network> of(Model model, Problem to) {
        Network network = model.network();
        Shape shape = network.shape();
        if (!model.encoding().featureNames().equals(to.encoding().featureNames())
                || !model.target().names().equals(to.target().names())
                || shape.loss() != to.target().loss()) {
            return Optional.empty();
        }
        double[] weights = network.weights();
        List<Input> inputs = model.inputs();
        for (int i = 0, f = 0; i < inputs.size(); f += inputs.get(i++).width()) {
            Scale was = inputs.get(i).scale();
            Scale now = to.encoding().inputs().get(i).scale();
            for (int node = 0; node < (shape.hidden() > 0 ? shape.hidden() : shape.outputs()); node++) {
                int at = shape.hiddenAt(node);
                weights[at + shape.inputs()] += weights[at + f] * (now.offset() - was.offset()) / was.spread();
                weights[at + f] *= now.spread() / was.spread();
            }
        }
        if (model.target() instanceof Target.Numbers before && to.target() instanceof Target.Numbers after) {
            for (int k = 0; k < shape.outputs(); k++) {
                Scale was = before.variables().get(k).scale();
                Scale now = after.variables().get(k).scale();
                if (was.log() != now.log()) {
                    return Optional.empty();
                }
                for (int p = shape.outputAt(k); p < shape.outputAt(k + 1); p++) {
                    weights[p] *= was.spread() / now.spread();
                }
                weights[shape.outputAt(k + 1) - 1] += (was.offset() - now.offset()) / now.spread();
            }
        }
        return Optional.of(network.withWeights(weights));
    }
}
