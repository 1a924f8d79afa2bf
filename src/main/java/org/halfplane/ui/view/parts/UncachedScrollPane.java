package org.halfplane.ui.view.parts;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.ScrollPaneSkin;

/** A scroll pane that repaints only what changed. JavaFX's keeps one picture of it all, and repaints that whole. */
public class UncachedScrollPane extends ScrollPane {
    public UncachedScrollPane() {}

    public UncachedScrollPane(Node content) {
        super(content);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        ScrollPaneSkin skin = new ScrollPaneSkin(this);
        skin.getChildren().forEach(part -> part.setCache(false));
        return skin;
    }
}
