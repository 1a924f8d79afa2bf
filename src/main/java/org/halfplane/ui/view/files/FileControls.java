package org.halfplane.ui.view.files;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.CrashRecovery;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.ui.view.controls.Buttons;

/** The Save button, with the window's title, its autosave timer and its question on closing. */
public final class FileControls {
    /** The most work that a crash can lose. It also keeps a drag from writing at every frame. */
    private static final Duration AUTOSAVE_DELAY = Duration.seconds(1);

    private FileControls() {}

    public static Node saveButton(SaveActions saving, ExportActions exports, CrashRecovery recovery) {
        var save = Buttons.item("Save the project", saving::save);
        var saveAs = Buttons.item("Save the project as…", saving::saveAs);
        save.setAccelerator(KeyCombination.valueOf("Shortcut+S"));
        saveAs.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+S"));
        var model = Buttons.item("Save the model alone…", exports::modelFile);
        var recover = Buttons.item("Recover unsaved work…", recovery::offer);
        recover.visibleProperty().bind(recovery.hasFound());
        String hint = "Save the table, settings and model as a project ("
                + save.getAccelerator().getDisplayText() + ")";
        return Buttons.split("save", "Save", hint, save, saveAs, new SeparatorMenuItem(), model, recover);
    }

    /** {@code exit} runs once the window has closed and its recovery copy is deleted. */
    public static void attach(
            Stage stage, WorkspaceEditor editor, SaveActions saving, CrashRecovery recovery, Runnable exit) {
        stage.titleProperty().bind(saving.titleProperty().concat(" – Halfplane"));
        PauseTransition autosave = new PauseTransition(AUTOSAVE_DELAY);
        autosave.setOnFinished(event -> recovery.updateCopy());
        editor.workspaceProperty().subscribe(now -> {
            if (now.isUnsaved() && stage.isShowing()) {
                autosave.play();
            }
        });
        saving.titleProperty().subscribe((was, is) -> recovery.updateCopy());
        stage.setOnCloseRequest(request -> {
            request.consume();
            saving.requestClose(stage::close);
        });
        stage.setOnHidden(hidden -> {
            autosave.stop();
            recovery.close(exit);
        });
        recovery.search();
    }
}
