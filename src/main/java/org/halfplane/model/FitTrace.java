package org.halfplane.model;

import java.util.List;
import org.halfplane.net.Network;

/**
 * The steps of a fit that were kept for the loss curves and replay, in order.
 *
 * @param isComplete whether the last step is the very network that the recipe gives
 */
public record FitTrace(List<Step> steps, boolean isComplete) {
    /** The trace of a model that came from a file. */
    public static final FitTrace NONE = new FitTrace(List.of(), true);

    public static final FitTrace UNTRAINED = new FitTrace(List.of(), false);

    /**
     * Losses are log-loss, or the root mean square of the standardised error.
     *
     * @param heldOut NaN if no row is held out
     */
    public record Step(int number, Network network, double training, double heldOut) {}

    public FitTrace {
        steps = List.copyOf(steps);
    }

    /** The position of this network among the steps, or -1. */
    public int indexOf(Network network) {
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (steps.get(i).network().equals(network)) {
                return i;
            }
        }
        return -1;
    }
}
