package org.halfplane.ui.state.training;

import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.text.Formats;
import org.halfplane.train.Fit;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;

/** What the status bar says about the model on screen. */
public final class StatusText {
    private StatusText() {}

    public static String of(Workspace now, TrainingControl training) {
        var steps = now.trace().steps();
        String unit = " " + stepName(now.recipe()) + " ";
        String seed = " · seed " + now.recipe().data().seed();
        if (training.stateProperty().get() != TrainingControl.State.IDLE) {
            String doing = training.stateProperty().get() == TrainingControl.State.PAUSED ? "Paused" : "Training";
            boolean begun = !steps.isEmpty() && !now.trace().isComplete() && !now.isStale();
            return doing
                    + (begun
                            ? " at" + unit
                                    + Formats.count(steps.get(steps.size() - 1).number())
                            : "…")
                    + seed;
        } else if (Painting.lacksAClass(now)) {
            return "Paint points of two classes, and the network can be trained";
        } else if (!training.refusalProperty().get().isEmpty()) {
            return "These settings cannot be trained, so the picture shows the last model";
        } else if (now.isStale()) {
            return "The settings have changed since this model was made. Press Train";
        } else if (now.byHand()) {
            return "Edited by hand. Train carries on from here; until then changes do not retrain";
        } else if (now.isUntrained()) {
            return "Not trained yet. Press Train";
        }
        Fit fit = training.lastFitProperty().get();
        var network = now.model().network();
        if (fit != null
                && fit.model()
                        .network()
                        .equals(network.withBeta(fit.model().network().beta()))) {
            String moved = network.beta() == fit.model().network().beta()
                    ? ""
                    : " · β has since moved from "
                            + Formats.number(fit.model().network().beta(), 3);
            String trouble = fit.trouble();
            return trouble != null ? trouble : "Trained" + took(fit.seconds()) + seed + moved;
        }
        int at = now.trace().indexOf(network);
        return at >= 0 && now.model().origin().edited()
                ? "The network as it was at" + unit
                        + Formats.count(steps.get(at).number()) + seed
                : now.table().rows() == 0 ? "No rows yet" : "Ready" + seed;
    }

    public static String stepName(Recipe recipe) {
        return recipe.network().method() == TrainingMethod.AUTO ? "step" : "epoch";
    }

    private static String took(double seconds) {
        if (Double.isNaN(seconds)) {
            return "";
        }
        return seconds < 1
                ? " in " + Math.max(1, Math.round(1000 * seconds)) + " ms"
                : " in " + Formats.fixed(seconds, 1) + " s";
    }
}
