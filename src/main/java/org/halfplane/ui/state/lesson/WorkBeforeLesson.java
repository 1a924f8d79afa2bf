package org.halfplane.ui.state.lesson;

import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;

/** The user's own work and settings, which a lesson puts aside. */
record WorkBeforeLesson(Workspace workspace, DisplayState.Tab tab, boolean retrains, double speed) {
    static WorkBeforeLesson of(Workbench bench) {
        TrainingControl training = bench.training();
        return new WorkBeforeLesson(
                bench.workspace(),
                bench.display().tabProperty().get(),
                training.onChangeProperty().get(),
                training.speedProperty(TrainingMethod.BACKPROP).get());
    }

    /** For a table that was opened during the lesson, while the settings were the lesson's. */
    WorkBeforeLesson withWorkOf(Workbench bench) {
        return new WorkBeforeLesson(
                bench.workspace(), bench.display().tabProperty().get(), retrains, speed);
    }

    void restoreSettings(Workbench bench) {
        bench.training().onChangeProperty().set(retrains);
        bench.training().speedProperty(TrainingMethod.BACKPROP).set(speed);
    }
}
