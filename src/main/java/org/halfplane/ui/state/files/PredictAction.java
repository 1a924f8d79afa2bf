package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.io.FileExtension;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableReader;
import org.halfplane.io.write.OutputFile;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.PredictionWriter;

/** Saves another table with the predictions of the model on screen beside it. */
public record PredictAction(Workbench bench, Dialogs dialogs, OpenActions.Correction correction) {
    /** Asks for the table, for its sheet if it has several, and for where to save. */
    public void start() {
        Workspace now = bench.workspace();
        dialogs.fileToOpen("Apply the model to a table", FileKind.TABLES)
                .ifPresent(table -> bench.work(
                        "Open " + table.getFileName(),
                        progress ->
                                TableReader.sheets(table, now.model().encoding().columnNames()),
                        // Afterwards, or the status bar would show the job for as long as a dialog is open.
                        sheets -> bench.threads().ui().execute(() -> choose(now, table, sheets))));
    }

    private void choose(Workspace now, Path table, List<String> sheets) {
        if (sheets.size() > 1) {
            correct(now, table, ReadOptions.AUTO.with(o -> o.sheet = sheets.get(0)), "");
        } else {
            save(now, table, ReadOptions.AUTO);
        }
    }

    private void correct(Workspace now, Path table, ReadOptions tried, String problem) {
        correction.ask(table, tried, problem).ifPresent(options -> save(now, table, options));
    }

    private void save(Workspace now, Path table, ReadOptions options) {
        String name = String.valueOf(table.getFileName());
        FileKind csv = FileKind.of("CSV", "csv");
        FileKind workbook = FileKind.of("Workbook", "xlsx");
        FileKind[] kinds =
                FileExtension.XLSX.matches(table) ? new FileKind[] {workbook, csv} : new FileKind[] {csv, workbook};
        dialogs.fileToSave(
                        "Save the predictions",
                        FileExtension.stem(name) + "-predicted."
                                + kinds[0].endings().get(0),
                        kinds)
                .ifPresent(out -> bench.tasks()
                        .start(
                                "Save " + out.getFileName(),
                                progress -> PredictionWriter.toFile(
                                        now.model(),
                                        table,
                                        options,
                                        new OutputFile(
                                                out,
                                                Stream.concat(Stream.of(table), now.source().files().stream())
                                                        .toList(),
                                                progress)),
                                notes -> bench.messages()
                                        .tell(("Saved " + out.getFileName() + ". " + String.join(" ", notes)).strip()),
                                thrown -> fail(now, table, options, thrown)));
    }

    private void fail(Workspace now, Path table, ReadOptions tried, Throwable thrown) {
        String problem = FaultMessage.describe(thrown);
        Remedy again = new Remedy("Read it differently…", () -> correct(now, table, tried, problem));
        bench.messages().show(new Message(problem, true, thrown instanceof BadInput ? again : null));
    }
}
