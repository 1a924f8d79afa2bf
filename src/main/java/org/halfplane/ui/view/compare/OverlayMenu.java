package org.halfplane.ui.view.compare;

import javafx.beans.binding.Bindings;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.halfplane.train.compare.SeedRefits;
import org.halfplane.ui.state.tabs.BoundaryOverlays;
import org.halfplane.ui.view.controls.Buttons;

/** Lays the boundaries of pinned runs and of other seeds over the regions. */
public final class OverlayMenu extends MenuButton {
    public OverlayMenu(BoundaryOverlays overlays) {
        super("Overlay");
        setId("overlay");
        getStyleClass().add("chip");
        setMinWidth(USE_PREF_SIZE);
        Buttons.hint(this, "Draw other runs' boundaries over this one");
        MenuItem pin = Buttons.item("Pin this run's boundary", overlays::pin);
        MenuItem unpin = Buttons.item("Remove the pins", overlays.pins()::clear);
        unpin.disableProperty().bind(Bindings.isEmpty(overlays.pins()));
        CheckMenuItem seeds = new CheckMenuItem("Boundaries from " + SeedRefits.COUNT + " other seeds");
        seeds.selectedProperty().bindBidirectional(overlays.showsSeedsProperty());
        getItems().addAll(pin, unpin, new SeparatorMenuItem(), seeds);
    }
}
