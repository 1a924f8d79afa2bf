package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.halfplane.concurrent.Progress;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Workbench;

/** Asks where to save a table, as CSV or a workbook, and writes it in the background. */
public final class SaveTableAction {
    private SaveTableAction() {}

    /** {@code write} returns its notes for the user. */
    public static void ask(
            Workbench bench,
            Dialogs dialogs,
            String title,
            String stem,
            BiFunction<Path, Progress, List<String>> write) {
        dialogs.fileToSave(title, stem + ".csv", FileKind.of("CSV", "csv"), FileKind.of("Workbook", "xlsx"))
                .ifPresent(file -> bench.work(
                        "Saving " + file.getFileName(),
                        progress -> write.apply(file, progress),
                        notes -> bench.messages()
                                .tell(("Saved " + file.getFileName() + ". " + String.join(" ", notes)).strip())));
    }
}
