package org.halfplane.ui.view.parts;

import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Settings that stay folded away under a title. */
public final class FoldedSection extends VBox {
    private final ToggleButton handle;

    public FoldedSection(String id, String title, Node... content) {
        getStyleClass().add("section");
        handle = Layouts.styled(new ToggleButton(title), "link");
        handle.setId(id);
        VBox body = Layouts.styled(new VBox(content), "section");
        getChildren().add(handle);
        handle.selectedProperty().subscribe(open -> {
            handle.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
            getChildren().remove(body);
            if (open) {
                getChildren().add(body);
            }
        });
    }

    public BooleanProperty openProperty() {
        return handle.selectedProperty();
    }
}
