package org.halfplane.train;

import java.util.Arrays;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;

/** What training must keep as it is: the lines of pinned nodes, all of a muted node, and a held steepness. */
public final class FrozenWeights {
    private FrozenWeights() {}

    /** Which weights may not move. */
    public static boolean[] mask(Network network) {
        Shape shape = network.shape();
        boolean[] fixed = new boolean[shape.size()];
        for (int j = 0; j < shape.hidden(); j++) {
            Network.Node node = network.nodes().get(j);
            Arrays.fill(fixed, shape.hiddenAt(j), shape.hiddenAt(j + 1), node.pinned() || node.muted());
            for (int k = 0; k < shape.outputs(); k++) {
                fixed[shape.outputAt(k) + j] = node.muted();
            }
        }
        return fixed;
    }

    /** The weights, without β, of the network that has the muted nodes moved into its output thresholds. */
    public static double[] withMutedFolded(Network network) {
        return network.withBeta(1).folded();
    }

    /** Gives a network that was trained from {@link #withMutedFolded} weights the pinned and muted nodes of the original. */
    public static Network restore(Network original, Network trained) {
        Shape shape = original.shape();
        boolean[] fixed = mask(original);
        double[] before = original.weights();
        double[] weights = trained.weights();
        Arrays.setAll(weights, p -> fixed[p] ? before[p] : weights[p]);
        for (int j = 0; j < shape.hidden(); j++) {
            Double constant = original.nodes().get(j).mutedAt();
            for (int k = 0; constant != null && k < shape.outputs(); k++) {
                weights[shape.outputAt(k) + shape.hidden()] -= constant * original.outputWeight(k, j);
            }
        }
        return original.withWeights(weights);
    }

    /**
     * Makes |w| = 1 for each node that may move, in place.
     *
     * @param keepLine whether the threshold shrinks too; if not, this is the nearest point with |w| = 1
     */
    public static void unitLength(Shape shape, double[] weights, boolean[] fixed, boolean keepLine) {
        for (int j = 0; j < shape.hidden(); j++) {
            int at = shape.hiddenAt(j);
            double squares = 0;
            for (int i = 0; i < shape.inputs(); i++) {
                squares += weights[at + i] * weights[at + i];
            }
            for (int i = 0; !fixed[at] && squares > 0 && i < shape.inputs() + (keepLine ? 1 : 0); i++) {
                weights[at + i] /= Math.sqrt(squares);
            }
        }
    }
}
