package org.halfplane.ui.view.lesson;

import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class LessonPanel extends VBox {
    public LessonPanel(
            Workbench bench, org.halfplane.ui.state.Dialogs dialogs, org.halfplane.ui.state.Pointer pointer) {
        setVisible(false);
        setManaged(false);
    }

    public Node menu() {
        return new MenuButton("Lessons");
    }
}
