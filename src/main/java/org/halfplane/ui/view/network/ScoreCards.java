package org.halfplane.ui.view.network;

import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class ScoreCards extends VBox {
    public ScoreCards(Workbench bench) {}
}
