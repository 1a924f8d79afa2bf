package org.halfplane.ui.view.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableReader;
import org.halfplane.ui.view.controls.Layouts;

/** Asks how to read a file that could not be opened as it stood, or that has several sheets. */
public final class ReadingDialog {
    private ReadingDialog() {}

    public static Optional<ReadOptions> ask(Window owner, Path file, ReadOptions tried, String problem) {
        ReadingForm form = new ReadingForm(options -> {});
        form.hideCellRules();
        form.show(tried, List.of(), tried.sheet() == null);
        var cause = Layouts.problem("read-problem");
        cause.setText(problem);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("How to read " + file.getFileName());
        ButtonType open = new ButtonType("Read", ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().setAll(ButtonType.CANCEL, open);
        dialog.getDialogPane().getStylesheets().add(TableTab.STYLESHEET);
        dialog.getDialogPane().setContent(Layouts.styled(new VBox(cause, form), "reading-dialog"));
        Consumer<List<String>> offer = sheets -> {
            form.show(form.options(), sheets, sheets.isEmpty());
            // One more field may start a new row, which would push the buttons out of sight.
            dialog.getDialogPane().getScene().getWindow().sizeToScene();
        };
        CompletableFuture.supplyAsync(() -> TableReader.sheets(file, List.of()))
                .thenAcceptAsync(offer, Platform::runLater)
                // The dialog already says why the file cannot be read.
                .exceptionally(unreadable -> null);
        return dialog.showAndWait().filter(open::equals).map(button -> form.options());
    }
}
