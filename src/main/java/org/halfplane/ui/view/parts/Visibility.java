package org.halfplane.ui.view.parts;

import java.util.Arrays;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.halfplane.ui.state.DisplayState;

/** Parts of the window that come and go. */
public final class Visibility {
    private Visibility() {}

    /** True unless presenting without any of these parts. */
    public static BooleanBinding kept(DisplayState display, DisplayState.Part... parts) {
        return Bindings.createBooleanBinding(
                () -> !display.presentingProperty().get()
                        || Arrays.stream(parts).anyMatch(display.chosen()::contains),
                display.presentingProperty(),
                display.chosen());
    }

    /** The node, shown and taking room only while the condition holds. */
    public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    public static void set(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Adds these in order, each when it is first visible. Styling hidden parts would be a third of the start. */
    public static void fill(Pane pane, Node... parts) {
        // Held, since nothing else may hold a part that has not been added.
        pane.getProperties().put(Visibility.class, parts);
        for (int i = 0; i < parts.length; i++) {
            List<Node> before = Arrays.asList(parts).subList(0, i);
            Node part = parts[i];
            part.visibleProperty().subscribe(visible -> {
                if (visible && part.getParent() == null) {
                    pane.getChildren()
                            .add(
                                    (int) before.stream()
                                            .filter(pane.getChildren()::contains)
                                            .count(),
                                    part);
                }
            });
        }
    }
}
