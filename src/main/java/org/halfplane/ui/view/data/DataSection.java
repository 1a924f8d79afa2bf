package org.halfplane.ui.view.data;

import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class DataSection extends VBox {
    public DataSection(Workbench bench, Dialogs dialogs) {}
}
