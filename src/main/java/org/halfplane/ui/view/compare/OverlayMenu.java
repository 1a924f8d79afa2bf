package org.halfplane.ui.view.compare;

import javafx.beans.binding.Bindings;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.halfplane.train.compare.SeedRefits;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
import org.halfplane.ui.view.parts.Buttons;

/** Lays the boundaries of pinned runs and of other seeds over the regions. */
public final class OverlayMenu extends MenuButton {
    public OverlayMenu(Workbench bench) {
        super("Overlay");
        BoundaryOverlays overlaying = new BoundaryOverlays(bench);
        setId("overlay");
        getStyleClass().add("chip");
        setMinWidth(USE_PREF_SIZE);
        Buttons.hint(this, "Draw other runs' boundaries over this one");
        MenuItem pin = Buttons.item("Pin this run's boundary", overlaying::pin);
        MenuItem unpin = Buttons.item("Remove the pins", overlaying.pins()::clear);
        unpin.disableProperty().bind(Bindings.isEmpty(overlaying.pins()));
        CheckMenuItem seeds = new CheckMenuItem("Boundaries from " + SeedRefits.COUNT + " other seeds");
        seeds.selectedProperty().bindBidirectional(overlaying.showsSeedsProperty());
        getItems().addAll(pin, unpin, new SeparatorMenuItem(), seeds);
    }
}
