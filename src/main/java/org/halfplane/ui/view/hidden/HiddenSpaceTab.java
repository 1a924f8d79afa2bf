package org.halfplane.ui.view.hidden;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class HiddenSpaceTab extends VBox {
    public HiddenSpaceTab(Workbench bench, ObservableValue<Boolean> shown) {}
}
