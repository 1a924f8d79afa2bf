package org.halfplane.ui.state.files;

import java.nio.file.Files;
import java.nio.file.Path;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.FileOpener;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.examples.Example;

/** Opens a file, a pasted table, an example or a blank canvas. If that fails, the work on screen stays. */
public record OpenActions(
        WorkspaceEditor editor, Messages messages, Dialogs dialogs, WorkspaceLoader loader, RecentFileList recents) {
    private static final FileKind EVERYTHING =
            FileKind.of("Tables, models and projects", "csv", "tsv", "txt", "dat", "data", "xlsx", "json", "halfplane");

    public void choose() {
        dialogs.fileToOpen("Open", EVERYTHING).ifPresent(this::open);
    }

    public void open(Path file) {
        open(file, ReadOptions.AUTO);
    }

    private void open(Path file, ReadOptions options) {
        Workspace current = editor.workspace();
        Job<Workspace> read = progress -> FileOpener.open(file, options, current, progress);
        loader.load(
                "Open " + file.getFileName(), read, opened -> recents.add(file), thrown -> fail(file, options, thrown));
    }

    public void open(Example example) {
        loader.load("Open " + example.title(), progress -> Workspace.untrained(example.source(), example.recipe()));
    }

    private void fail(Path file, ReadOptions tried, Throwable thrown) {
        if (FileOpener.isTable(file) && Files.isRegularFile(file)) {
            messages.reportUnreadable(
                    thrown,
                    problem -> dialogs.howToRead(file, tried, problem).ifPresent(options -> open(file, options)));
        } else {
            messages.report(thrown);
        }
    }

    /** Opens a block of cells copied from a spreadsheet. */
    public void paste(String text) {
        Workspace current = editor.workspace();
        loader.load("Paste a table", progress -> FileOpener.table(TableSource.parse("pasted table", text), current));
    }

    public void blankCanvas() {
        loader.load("Blank canvas", progress -> Painting.blankCanvas());
    }
}
