package org.halfplane.ui.view.compare;

import javafx.scene.layout.HBox;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class OverlayMenu extends HBox {
    public OverlayMenu(Workbench bench) {}
}
