package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.io.FileExtension;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.Documents.Document;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;

/** Saving the work, and the question that stands between unsaved work and its loss. */
public final class SaveActions {
    public static final String SAVE = "Save";
    public static final String DISCARD = "Don’t save";

    private static final FileKind PROJECT = FileKind.of("Halfplane project", "halfplane");
    private static final FileKind MODEL = FileKind.of("Halfplane model", "json");

    private final Workbench bench;
    private final Dialogs dialogs;
    private final Documents documents;
    private final RecentFileList recents;
    private final BooleanProperty unsaved = new SimpleBooleanProperty();
    private final StringProperty name = new SimpleStringProperty("");

    SaveActions(Workbench bench, Dialogs dialogs, Documents documents, RecentFileList recents) {
        this.bench = bench;
        this.dialogs = dialogs;
        this.documents = documents;
        this.recents = recents;
        bench.workspaceProperty().subscribe(now -> refresh());
        bench.gate((loaded, show) -> {
            if (documents.ofLoaded(loaded, bench.workspace()) != document() && document().isUsersOwn) {
                beforeLeaving(show);
            } else {
                show.run();
            }
        });
    }

    public ReadOnlyBooleanProperty unsavedProperty() {
        return unsaved;
    }

    /** Of the project's file, or else of the table. */
    public ReadOnlyStringProperty nameProperty() {
        return name;
    }

    /** What the names of files made from this work start with. */
    public String stem() {
        return FileExtension.stem(name.get()).replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
    }

    public void save() {
        saveThen(() -> {});
    }

    public void saveAs() {
        chooseFile().ifPresent(file -> write(file, () -> {}));
    }

    public void saveModel() {
        dialogs.fileToSave("Save the model", stem() + "-model.json", MODEL).ifPresent(file -> {
            Workspace now = bench.workspace();
            bench.work(
                    "Save " + file.getFileName(),
                    progress -> {
                        ModelFile.write(
                                now.model(), new OutputFile(file, now.source().files(), progress));
                        return file;
                    },
                    this::announce);
        });
    }

    /** Runs the action once nothing would be lost: not if the user cancels, nor if the save fails. */
    public void beforeLeaving(Runnable leave) {
        if (!unsaved.get()) {
            leave.run();
            return;
        }
        String detail = "A project keeps the table, the settings and the model in one file.";
        dialogs.ask("Save your work on " + name.get() + "?", detail, SAVE, DISCARD)
                .ifPresent(answer -> {
                    if (answer.equals(SAVE)) {
                        // The user may have gone on working while it was written.
                        saveThen(() -> beforeLeaving(leave));
                    } else {
                        leave.run();
                    }
                });
    }

    private void saveThen(Runnable next) {
        Optional.ofNullable(document().file).or(this::chooseFile).ifPresent(file -> write(file, next));
    }

    private Optional<Path> chooseFile() {
        return dialogs.fileToSave("Save the project", stem() + ".halfplane", PROJECT);
    }

    private void write(Path file, Runnable next) {
        Workspace now = bench.workspace();
        bench.work(
                "Save " + file.getFileName(),
                progress -> {
                    // One at a time, so that a slow save cannot land on top of a later one.
                    synchronized (this) {
                        ProjectStore.save(now, file, progress);
                    }
                    return file;
                },
                saved -> {
                    documents.markSaved(now, file.toAbsolutePath());
                    refresh();
                    announce(file);
                    next.run();
                });
    }

    private void announce(Path file) {
        bench.messages().tell("Saved " + file.getFileName() + ".");
        recents.add(file);
    }

    private Document document() {
        return documents.ofShown(bench.workspace());
    }

    private void refresh() {
        Path file = document().file;
        name.set(file == null ? bench.workspace().table().name() : String.valueOf(file.getFileName()));
        unsaved.set(documents.isUnsaved(bench.workspace()));
    }
}
