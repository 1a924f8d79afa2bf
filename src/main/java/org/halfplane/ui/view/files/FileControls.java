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
import org.halfplane.ui.state.Exporting;
import org.halfplane.ui.state.Opener;
import org.halfplane.ui.state.Predicting;
import org.halfplane.ui.state.Recovery;
import org.halfplane.ui.state.Saving;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.table.ReadingDialog;

/** Save and Export in the toolbar, and what the window does so that no work is lost. */
public final class FileControls extends HBox {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");
    private static final KeyCombination SAVE_AS = KeyCombination.valueOf("Shortcut+Shift+S");

    /** The most work that a crash can lose. It also keeps a drag from writing at every frame. */
    private static final Duration AUTOSAVE = Duration.seconds(1);

    private final Workbench bench;
    private final Opener opener;

    public FileControls(Workbench bench, Dialogs dialogs, Opener opener) {
        this.bench = bench;
        this.opener = opener;
        getStyleClass().add("row");
        Exporting exporting = new Exporting(bench, dialogs, opener.saving());
        Predicting predicting = new Predicting(bench, dialogs, ReadingDialog.over(this));
        getChildren().addAll(saveButton(), new ExportMenu(bench, exporting, predicting));
    }

    private SplitMenuButton saveButton() {
        Saving saving = opener.saving();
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
        Saving saving = opener.saving();
        Recovery recovery = opener.recovery();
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
