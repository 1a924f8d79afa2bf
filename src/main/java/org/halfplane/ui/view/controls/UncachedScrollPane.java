package org.halfplane.ui.view.controls;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.ScrollPaneSkin;
import org.jspecify.annotations.Nullable;

/** A scroll pane that repaints only what changed. JavaFX's own caches its content as one image and repaints all of it. */
public class UncachedScrollPane extends ScrollPane {

    public UncachedScrollPane(@Nullable Node content) {
        super(content);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        ScrollPaneSkin skin = new ScrollPaneSkin(this);
        skin.getChildren().forEach(part -> part.setCache(false));
        return skin;
    }
}
