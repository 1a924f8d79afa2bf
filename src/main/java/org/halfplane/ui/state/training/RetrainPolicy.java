package org.halfplane.ui.state.training;

import org.halfplane.net.Network;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.Workspace;

/** What a change to the workspace means for training. */
public record RetrainPolicy(Workbench bench) {
    public void afterEdit(Workspace before, Workspace after) {
        boolean settings = after.table() != before.table() || !after.recipe().equals(before.recipe());
        Network network = after.model().network();
        boolean sameWeights = network.equals(before.model().network().withBeta(network.beta()));
        if (!sameWeights || after.problem() != before.problem()) {
            bench.training().stop();
            bench.training().restart(after.isUntrained() || (settings && isOwed()));
        } else if (settings) {
            // β alone, or a setting put back, starts no fit, but one under way must follow.
            bench.training().restart(isOwed());
        }
    }

    /** After undo or redo, which can lead to a workspace whose fit had not finished. */
    public void catchUp() {
        bench.training().restart(bench.workspace().isUntrained() || isOwed());
    }

    /** Painted points bring their own problem along, so the workspace is not stale and yet needs a fit. */
    public void afterPainting() {
        bench.training().restart(isOn());
    }

    private boolean isOwed() {
        return bench.workspace().isStale() && isOn();
    }

    private boolean isOn() {
        return bench.training().onChangeProperty().get() && !bench.workspace().byHand();
    }
}
