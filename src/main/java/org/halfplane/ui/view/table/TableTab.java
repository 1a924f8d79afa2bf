package org.halfplane.ui.view.table;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class TableTab extends VBox {
    public TableTab(Workbench bench, Dialogs dialogs, ObservableValue<Boolean> shown) {}
}
