package org.halfplane.ui.view.files;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.ui.view.parts.Stages;
import org.halfplane.workflow.Faults;

/** A window in front of the workbench that shows what will be exported: its settings, the preview, and buttons. */
abstract class Sheet {
    private final Stage stage = new Stage();
    private final VBox root = Parts.styled(new VBox(), "sheet");
    private final Label status = Parts.styled(new Label(), "note");
    private final Label problem = Parts.problem("sheet-problem");

    final void compose(String title, Node settings, Node preview, Button... actions) {
        Button close = Buttons.button("sheet-close", "Close", "Close the preview", stage::close);
        close.setCancelButton(true);
        status.setId("sheet-status");
        HBox buttons = Parts.row(status, Parts.spring(), close);
        buttons.getChildren().addAll(actions);
        actions[actions.length - 1].getStyleClass().add(Styles.ACCENT);
        VBox.setVgrow(preview, Priority.ALWAYS);
        root.getChildren().addAll(settings, preview, problem, buttons);
        stage.setTitle(title);
    }

    /** A button that closes the sheet if the user goes on to choose a file. */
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
        problem.setText(Faults.describe(thrown));
    }

    final void open(Node owner) {
        Window behind = owner.getScene().getWindow();
        double width = Math.min(940, behind.getWidth() - 80);
        double height = Math.min(720, behind.getHeight() - 100);
        Scene scene = new Scene(root, width, height);
        scene.getStylesheets().addAll(owner.getScene().getStylesheets());
        scene.getStylesheets()
                .add(Objects.requireNonNull(Sheet.class.getResource("files.css"))
                        .toExternalForm());
        stage.initOwner(behind);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setScene(scene);
        stage.setMinWidth(Math.min(width, 760));
        stage.setMinHeight(Math.min(height, 480));
        Stages.show(stage, width, height, behind);
    }
}
