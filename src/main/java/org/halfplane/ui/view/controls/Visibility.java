package org.halfplane.ui.view.controls;

import java.util.Arrays;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Shows and hides parts of the window. */
public final class Visibility {
    private Visibility() {}

    /** The node, shown and taking room only while the condition holds. */
    public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /**
     * Follows a value only while the node is in a scene, so that a discarded list cell stops listening.
     *
     * <p>Do not write the condition as {@code sceneProperty().isNotNull()}. The node would hold that binding weakly, and a
     * garbage collection while the node is out of the scene would end the updates for good.
     */
    public static <T extends @Nullable Object> ObservableValue<T> whileInScene(Node node, ObservableValue<T> value) {
        return value.when(node.sceneProperty().map(scene -> true).orElse(false));
    }

    public static void set(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Adds the parts in order, each when it first becomes visible. Styling hidden parts would slow the start. */
    public static void fill(Pane pane, Node... parts) {
        // Keep a strong reference: until a part is added, only weakly held bindings may point to it.
        pane.getProperties().put(Visibility.class, parts);
        for (int i = 0; i < parts.length; i++) {
            List<Node> before = Arrays.asList(parts).subList(0, i);
            Node part = parts[i];
            part.visibleProperty().subscribe(visible -> {
                if (visible && part.getParent() == null) {
                    long index =
                            before.stream().filter(pane.getChildren()::contains).count();
                    pane.getChildren().add((int) index, part);
                }
            });
        }
    }
}
