package org.halfplane.ui.view.compare;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class CompareTab extends VBox {
    public CompareTab(Workbench bench, Dialogs dialogs, ObservableValue<Boolean> shown) {}
}
