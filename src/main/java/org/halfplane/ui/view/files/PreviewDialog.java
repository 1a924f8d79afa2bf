package org.halfplane.ui.view.files;

import atlantafx.base.theme.Styles;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.StageSizing;
import org.halfplane.workflow.FaultMessage;

/** A window in front of the main one that shows what will be exported: its settings, the preview, and buttons. */
abstract class PreviewDialog {
    private final Stage stage = new Stage();
    private final VBox root = Layouts.styled(new VBox(), "preview");
    private final Label status = Layouts.withId("preview-status", Layouts.label("", "note"));
    private final Label problem = Layouts.problem("preview-problem");

    final void layOut(String title, Node settings, Node preview, Button... actions) {
        var close = Buttons.button("preview-close", "Close", "Close the preview", stage::close);
        close.setCancelButton(true);
        var buttons = Layouts.row(status, Layouts.spacer(), close);
        buttons.getChildren().addAll(actions);
        actions[actions.length - 1].getStyleClass().add(Styles.ACCENT);
        root.getChildren().addAll(settings, Layouts.growing(preview), problem, buttons);
        stage.setTitle(title);
    }

    /** A button that closes this window if the user goes on to choose a file. */
    final Button saveButton(String id, String text, String hint, BooleanSupplier save) {
        return Buttons.button(id, text, hint, () -> {
            if (save.getAsBoolean()) {
                stage.close();
            }
        });
    }

    final void tell(String text) {
        status.setText(text);
        problem.setText("");
    }

    final void report(Throwable thrown) {
        status.setText("");
        problem.setText(FaultMessage.describe(thrown));
    }

    final void open(Node owner) {
        Window behind = owner.getScene().getWindow();
        double width = Math.min(940, behind.getWidth() - 80);
        double height = Math.min(720, behind.getHeight() - 100);
        Scene scene = new Scene(root, width, height);
        scene.getStylesheets().addAll(owner.getScene().getStylesheets());
        scene.getStylesheets().add("/org/halfplane/ui/view/files/files.css");
        stage.initOwner(behind);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setScene(scene);
        stage.setMinWidth(Math.min(width, 760));
        stage.setMinHeight(Math.min(height, 480));
        StageSizing.show(stage, width, height, behind);
    }
}
