package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.halfplane.io.FileExtension;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableReader;
import org.halfplane.io.write.OutputFile;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.PredictionWriter;

/** Saves another table with the predictions of the model on screen beside it. */
public record PredictAction(
        WorkspaceEditor editor, BackgroundTasks tasks, Messages messages, Dialogs dialogs, FileWrites writes) {
    /** Asks for the table, for its sheet if it has several, and for where to save. */
    public void start() {
        Workspace now = editor.workspace();
        List<String> needed = now.model().encoding().columnNames();
        dialogs.fileToOpen("Apply the model to a table", FileKind.TABLES).ifPresent(table -> {
            Job<List<String>> list = progress -> TableReader.sheets(table, needed);
            tasks.start("Open " + table.getFileName(), list, sheets -> chooseSheet(now, table, sheets));
        });
    }

    private void chooseSheet(Workspace now, Path table, List<String> sheets) {
        if (sheets.size() > 1) {
            askHowToRead(now, table, ReadOptions.AUTO.with(o -> o.sheet = sheets.get(0)), "");
        } else {
            save(now, table, ReadOptions.AUTO);
        }
    }

    private void askHowToRead(Workspace now, Path table, ReadOptions tried, String problem) {
        dialogs.howToRead(table, tried, problem).ifPresent(options -> save(now, table, options));
    }

    private void save(Workspace now, Path table, ReadOptions options) {
        FileKind[] kinds = FileExtension.XLSX.matches(table)
                ? new FileKind[] {FileKind.WORKBOOK, FileKind.CSV}
                : new FileKind[] {FileKind.CSV, FileKind.WORKBOOK};
        String stem = FileExtension.stem(String.valueOf(table.getFileName()));
        String name = stem + "-predicted." + kinds[0].endings().get(0);
        List<Path> inputs =
                Stream.concat(Stream.of(table), now.source().files().stream()).toList();
        Consumer<Throwable> failed =
                thrown -> messages.reportUnreadable(thrown, problem -> askHowToRead(now, table, options, problem));
        dialogs.fileToSave("Save the predictions", name, kinds).ifPresent(out -> {
            Job<List<String>> predict = progress ->
                    PredictionWriter.toFile(now.model(), table, options, new OutputFile(out, inputs, progress));
            writes.start(out, predict, notes -> writes.announce(out, notes), failed);
        });
    }
}
