package org.halfplane.ui.state;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;

/** When scores may follow the model. Scoring a large table at every step would take the cores from its fit. */
public final class Lull {
    private static final int MOST_ROWS_WHILE_TRAINING = 50_000;

    private Lull() {}

    /** False only while a large table is being trained on. */
    public static BooleanBinding of(Workbench bench) {
        return Bindings.createBooleanBinding(
                () -> bench.training().stateProperty().get() != Training.State.RUNNING
                        || bench.workspace().table().rows() <= MOST_ROWS_WHILE_TRAINING,
                bench.training().stateProperty(),
                bench.workspaceProperty());
    }
}
