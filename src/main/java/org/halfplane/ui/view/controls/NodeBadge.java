package org.halfplane.ui.view.controls;

import javafx.scene.control.Label;
import org.halfplane.model.Model;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Palette;

/** A hidden node's name on its colour. */
public final class NodeBadge extends Label {
    public NodeBadge() {
        getStyleClass().add("node-badge");
        setMinWidth(USE_PREF_SIZE);
    }

    public NodeBadge show(int node, Palette palette) {
        setText(Model.nodeName(node));
        setStyle("-fx-background-color: " + Colours.css(palette.ofNode(node)));
        return this;
    }
}
