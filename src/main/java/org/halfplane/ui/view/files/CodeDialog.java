package org.halfplane.ui.view.files;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.halfplane.export.ExportFormat;
import org.halfplane.model.Model;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;

/** A model as text, to read, copy or save. */
final class CodeDialog extends PreviewDialog {
    /** The preview is cut short, because a text area lays out all of its text at once. */
    private static final int MOST_LINES = 500;

    private static final int LONGEST_LINE = 300;

    private record Code(String whole, String shown) {
        static Code of(String whole) {
            String shown = whole.lines()
                    .limit(MOST_LINES)
                    .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + " …" : line)
                    .collect(Collectors.joining("\n", "", "\n"));
            return new Code(whole, shown);
        }
    }

    private final Model model;
    private final ExportActions exports;
    private final LatestJob printer;
    private final TextArea preview = Layouts.withId("preview-code", Layouts.styled(new TextArea(), "code"));
    private final Button copy = Buttons.button("preview-copy", "Copy", "Copy the whole text", this::copy);
    private String whole = "";

    CodeDialog(BackgroundTasks tasks, ExportActions exports, Model model, ExportFormat first) {
        this.exports = exports;
        this.model = model;
        printer = tasks.latestJob(this::report);
        preview.setEditable(false);
        preview.setAccessibleText("The exported text");
        var formats = Arrays.stream(ExportFormat.values()).filter(ExportFormat::isText);
        var format = ComboBoxes.of("preview-format", "Format", formats.toList(), ExportFormat::title, this::print);
        var note = Layouts.note("It takes cells as the table has them, unscaled, and holds no rows of data.");
        var save =
                saveButton("preview-save", "Save…", "Save it as a file", () -> exports.model(model, format.getValue()));
        layOut("Export the model", Layouts.row(format, note), preview, copy, save);
        format.setValue(first);
    }

    private void print(ExportFormat format) {
        String stem = exports.stem(format);
        preview.clear();
        copy.setDisable(true);
        printer.replace(progress -> Code.of(format.text(model, stem)), code -> {
            whole = code.whole();
            preview.setText(code.shown());
            copy.setDisable(false);
            tell(code.shown().equals(whole) ? "" : "The preview is cut short. Copy and Save give it all.");
        });
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, whole));
        tell("Copied " + Formats.count(whole.length(), "character") + ".");
    }
}
