package org.halfplane.ui.state.training;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import org.halfplane.ui.state.Workbench;

/** When scores may follow the model. Scoring a large table at every step would take the cores from its fit. */
public final class ScoringGate {
    private static final int MOST_ROWS_WHILE_TRAINING = 50_000;

    private ScoringGate() {}

    /** False only while a large table is being trained on. */
    public static BooleanBinding of(Workbench bench) {
        return Bindings.createBooleanBinding(
                () -> bench.training().stateProperty().get() != TrainingControl.State.RUNNING
                        || bench.workspace().table().rows() <= MOST_ROWS_WHILE_TRAINING,
                bench.training().stateProperty(),
                bench.workspaceProperty());
    }
}
