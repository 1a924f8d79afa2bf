package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.io.project.FileStamp;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;

/** Saves the project, and asks before unsaved work or someone else's changes to the file would be lost. */
public final class SaveActions {
    public static final String SAVE = "Save";
    public static final String DISCARD = "Don’t save";
    public static final String SAVE_AS = "Save as…";
    public static final String OVERWRITE = "Overwrite";

    private static final FileKind PROJECT = FileKind.of("Halfplane project", "halfplane");

    private final WorkspaceEditor editor;
    private final Messages messages;
    private final Dialogs dialogs;
    private final FileWrites writes;
    private final RecentFileList recents;
    private final List<FileStamp> savedFiles = new ArrayList<>();
    private final StringProperty title = new SimpleStringProperty("");

    public SaveActions(
            WorkspaceEditor editor, Messages messages, Dialogs dialogs, FileWrites writes, RecentFileList recents) {
        this.editor = editor;
        this.messages = messages;
        this.dialogs = dialogs;
        this.writes = writes;
        this.recents = recents;
        editor.workspaceProperty().subscribe(now -> updateTitle());
    }

    /** The name of the work, after a star if it is unsaved. */
    public ReadOnlyStringProperty titleProperty() {
        return title;
    }

    /** Every project that this window has written, oldest first. Read-only. */
    List<FileStamp> savedFiles() {
        return savedFiles;
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        saveAs(editor.workspace(), () -> {});
    }

    /** Closes once every write has finished and the work is saved or given up. A failed write keeps it open. */
    public void requestClose(Runnable close) {
        writes.beforeClosing(() -> askToSave(close, () -> requestClose(close)));
    }

    /** Runs the action once nothing would be lost: not if the user cancels, nor if the save fails. */
    void beforeLeaving(Runnable leave) {
        askToSave(leave, () -> beforeLeaving(leave));
    }

    /** After a save it calls {@code tryAgain}, because the work may have changed while it was being written. */
    private void askToSave(Runnable leave, Runnable tryAgain) {
        Workspace now = editor.workspace();
        if (!now.isUnsaved()) {
            leave.run();
            return;
        }
        String detail =
                "Otherwise your changes are lost. A project keeps the table, the settings and the model in one file.";
        dialogs.ask("Save your work on " + now.name() + "?", detail, SAVE, DISCARD)
                .ifPresent(answer -> {
                    if (answer.equals(SAVE)) {
                        save(tryAgain);
                    } else {
                        leave.run();
                    }
                });
    }

    private void save(Runnable saved) {
        Workspace now = editor.workspace();
        Job<FileStamp> job = progress -> {
            // Read the stamp only now: a save earlier in the queue may have changed it.
            FileStamp own = now.document().stamp().orElseThrow();
            return ProjectStore.save(now, own.file(), own.refusingChanges(progress));
        };
        now.document().stamp().ifPresentOrElse(own -> write(now, own.file(), job, saved), () -> saveAs(now, saved));
    }

    private void saveAs(Workspace work, Runnable saved) {
        dialogs.fileToSave("Save the project", ExportActions.stem(work) + ".halfplane", PROJECT)
                .ifPresent(file -> overwrite(work, file, saved));
    }

    private void overwrite(Workspace asked, Path file, Runnable saved) {
        // A fit may have gone on while the dialog was open.
        Workspace work = editor.workspace().document() == asked.document() ? editor.workspace() : asked;
        write(work, file, progress -> ProjectStore.save(work, file, progress), saved);
    }

    private void write(Workspace work, Path file, Job<FileStamp> job, Runnable saved) {
        Consumer<FileStamp> done = stamp -> {
            work.document().markSaved(work, stamp);
            editor.documents().forEach(document -> document.noteWrite(stamp));
            savedFiles.add(stamp);
            updateTitle();
            writes.announce(stamp.file(), List.of());
            recents.add(stamp.file());
            saved.run();
        };
        writes.start(file, job, done, thrown -> {
            if (thrown instanceof FileStamp.FileChanged) {
                askToOverwrite(work, saved);
            } else {
                messages.report(thrown);
            }
        });
    }

    private void askToOverwrite(Workspace work, Runnable saved) {
        work.document().markUnsaved();
        updateTitle();
        String question = work.name() + " has changed since you opened or saved it.";
        String detail = "Another window or program wrote to the file. If you overwrite it, those changes are lost.";
        messages.report(new BadInput(work.name() + " was changed by another window or program, so it was not saved."));
        dialogs.ask(question, detail, SAVE_AS, OVERWRITE).ifPresent(answer -> {
            if (answer.equals(OVERWRITE)) {
                overwrite(work, work.document().stamp().orElseThrow().file(), saved);
            } else {
                saveAs(work, saved);
            }
        });
    }

    private void updateTitle() {
        Workspace now = editor.workspace();
        title.set((now.isUnsaved() ? "*" : "") + now.name());
    }
}
