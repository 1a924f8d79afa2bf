package org.halfplane.ui.state;

import org.halfplane.model.Recipe;
import org.halfplane.workflow.Workspace;

/** The user's own work and settings, which a lesson puts aside. */
record Aside(Workspace workspace, Display.Tab tab, boolean retrains, double speed) {
    static Aside of(Workbench bench) {
        Training training = bench.training();
        return new Aside(
                bench.workspace(),
                bench.display().tabProperty().get(),
                training.onChangeProperty().get(),
                training.speedProperty(Recipe.Method.BACKPROP).get());
    }

    /** For a table that was opened during the lesson, while the settings were the lesson's. */
    Aside withWorkOf(Workbench bench) {
        return new Aside(bench.workspace(), bench.display().tabProperty().get(), retrains, speed);
    }

    void restoreSettings(Workbench bench) {
        bench.training().onChangeProperty().set(retrains);
        bench.training().speedProperty(Recipe.Method.BACKPROP).set(speed);
    }
}
