package org.halfplane.ui.view.files;

import javafx.scene.control.Menu;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Opener;
import org.halfplane.ui.state.Workbench;

@SuppressWarnings("unused")
public final class FileControls extends HBox {
    public FileControls(Workbench bench, Dialogs dialogs, Opener opener) {}

    public Menu recentMenu() {
        return new Menu("Recent");
    }

    public void attach(Stage stage) {}
}
