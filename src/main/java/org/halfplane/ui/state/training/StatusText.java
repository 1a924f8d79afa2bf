package org.halfplane.ui.state.training;

import org.halfplane.model.recipe.NetworkRecipe;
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

        int start = now.recipe().get(NetworkRecipe.START);
        String seed = " · seed " + now.recipe().data().seed() + (start == 1 ? "" : ", start " + start);
        if (training.stateProperty().get() != TrainingControl.State.IDLE) {
            String doing = training.stateProperty().get() == TrainingControl.State.PAUSED ? "Paused" : "Training";
            boolean begun = !now.trace().steps().isEmpty() && !now.trace().isComplete() && !now.isStale();
            return doing + (begun ? atStep(now, now.trace().steps().size() - 1) : "…") + seed;
        } else if (Painting.lacksAClass(now)) {
            return "Paint points of two classes, and the network can be trained";
        } else if (!training.refusalProperty().get().isEmpty()) {
            return "These settings cannot be trained, so the picture shows the last model";
        } else if (now.isStale()) {
            return "The settings have changed since this model was made. Press Train";
        } else if (now.byHand()) {
            return "Edited by hand, so settings do not retrain it. Press Train to go on from this network";
        } else if (now.isUntrained()) {
            return "Not trained yet. Press Train";
        }
        Fit fit = training.lastFitProperty().get();
        var network = now.model().network();
        double fittedBeta = fit == null ? network.beta() : fit.model().network().beta();
        if (fit != null && fit.model().network().equals(network.withBeta(fittedBeta))) {
            String moved =
                    network.beta() == fittedBeta ? "" : " · β has since moved from " + Formats.number(fittedBeta, 3);
            String trouble = fit.trouble();
            return trouble != null ? trouble : "Trained" + took(fit.seconds()) + seed + moved;
        }
        int at = now.trace().indexOf(network);
        if (at >= 0 && now.model().origin().edited()) {
            return "The network as it was" + atStep(now, at) + seed;
        }
        return now.table().rows() == 0 ? "No rows yet" : "Ready" + seed;
    }

    private static String atStep(Workspace now, int index) {
        var step = now.trace().steps().get(index);
        return " at " + stepName(now.recipe()) + " " + Formats.count(step.number());
    }

    public static String stepName(Recipe recipe) {
        return recipe.network().method() == TrainingMethod.AUTO ? "step" : "epoch";
    }

    private static String took(double seconds) {
        if (Double.isNaN(seconds)) {
            return "";
        }
        long millis = Math.max(1, Math.round(1000 * seconds));
        return " in " + (seconds < 1 ? millis + " ms" : Formats.fixed(seconds, 1) + " s");
    }
}
