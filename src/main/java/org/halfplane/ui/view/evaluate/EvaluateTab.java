package org.halfplane.ui.view.evaluate;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class EvaluateTab extends VBox {
    public EvaluateTab(Workbench bench, Dialogs dialogs, ObservableValue<Boolean> shown) {}
}
