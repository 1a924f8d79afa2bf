package org.halfplane.ui.view.files;

import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.CrashRecovery;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.files.PredictAction;
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.table.ReadingDialog;

/** Save and Export in the toolbar, and what the window does so that no work is lost. */
public final class FileControls extends HBox {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");
    private static final KeyCombination SAVE_AS = KeyCombination.valueOf("Shortcut+Shift+S");

    /** The most work that a crash can lose. It also keeps a drag from writing at every frame. */
    private static final Duration AUTOSAVE = Duration.seconds(1);

    private final Workbench bench;
    private final OpenActions opener;

    public FileControls(Workbench bench, Dialogs dialogs, OpenActions opener) {
        this.bench = bench;
        this.opener = opener;
        getStyleClass().add("row");
        ExportActions exporting = new ExportActions(bench, dialogs, opener.saving());
        PredictAction predicting = new PredictAction(bench, dialogs, ReadingDialog.over(this));
        getChildren().addAll(saveButton(), new ExportMenu(bench, exporting, predicting));
    }

    private SplitMenuButton saveButton() {
        SaveActions saving = opener.saving();
        MenuItem save = Buttons.item("Save the project", saving::save);
        MenuItem saveAs = Buttons.item("Save the project as…", saving::saveAs);
        save.setAccelerator(SAVE);
        saveAs.setAccelerator(SAVE_AS);
        MenuItem recover = Buttons.item("Recover unsaved work…", opener.recovery()::offer);
        recover.visibleProperty().bind(opener.recovery().hasFound());
        SplitMenuButton button = new SplitMenuButton(
                save,
                saveAs,
                new SeparatorMenuItem(),
                Buttons.item("Save the model alone…", saving::saveModel),
                recover);
        button.setText("Save");
        button.setId("save");
        Buttons.hint(button, "Save the table, settings and model as a project (" + SAVE.getDisplayText() + ")");
        button.setOnAction(event -> {
            if (event.getTarget() == button) {
                saving.save();
            }
        });
        return button;
    }

    public Menu recentMenu() {
        Menu menu = new Menu("Recent");
        var files = opener.recents().files();
        Runnable fill =
                () -> menu.getItems().setAll(files.stream().map(this::recent).toList());
        files.subscribe(fill);
        fill.run();
        menu.disableProperty().bind(Bindings.isEmpty(files));
        return menu;
    }

    private MenuItem recent(Path file) {
        String folder = String.valueOf(file.getParent());
        String shown = folder.length() > 40 ? "…" + folder.substring(folder.length() - 39) : folder;
        return Buttons.item(file.getFileName() + "  –  " + shown, () -> opener.open(file));
    }

    public void attach(Stage stage) {
        SaveActions saving = opener.saving();
        CrashRecovery recovery = opener.recovery();
        Runnable title = () -> stage.setTitle((saving.unsavedProperty().get() ? "*" : "")
                + saving.nameProperty().get() + " – Halfplane");
        saving.nameProperty().subscribe(name -> title.run());
        saving.unsavedProperty().subscribe(unsaved -> title.run());

        PauseTransition autosave = new PauseTransition(AUTOSAVE);
        autosave.setOnFinished(event -> recovery.keep());
        Runnable soon = () -> {
            if (saving.unsavedProperty().get() && stage.isShowing()) {
                autosave.play();
            }
        };
        bench.workspaceProperty().subscribe(now -> soon.run());
        saving.unsavedProperty().subscribe((was, is) -> recovery.keep());

        stage.setOnCloseRequest(request -> {
            request.consume();
            saving.beforeLeaving(stage::close);
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> {
            autosave.stop();
            recovery.close();
        });
        recovery.look();
        opener.correctWith(ReadingDialog.over(this));
    }
}
