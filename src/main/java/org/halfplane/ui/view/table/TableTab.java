package org.halfplane.ui.view.table;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.UncachedScrollPane;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** The rows with the model's answers beside them, below a summary of the file and of each column. */
public final class TableTab extends VBox {
    static final String STYLESHEET = "/org/halfplane/ui/view/table/table.css";

    private final WorkspaceEditor editor;
    private final Selection selection;
    private final DataActions dataActions;
    private final Label summary = Layouts.withId("reading", Layouts.label("", "note"));
    private final ComboBox<String> sheet;
    private final ToggleButton correct;
    private final ToggleButton showNotes;
    private final ReadingForm form;
    private final Label notes = Layouts.withId("notes", Layouts.wrapped(""));
    private final Button exclude;

    public TableTab(WorkspaceEditor editor, Selection selection, DataActions dataActions, RowsView rows) {
        this.editor = editor;
        this.selection = selection;
        this.dataActions = dataActions;
        getStylesheets().add(STYLESHEET);
        getStyleClass().add("table-tab");
        form = new ReadingForm(this::reread);
        // Another sheet starts with automatic options, since corrections for this one may not suit it.
        sheet = ComboBoxes.ofNames("sheet", "Sheet", name -> reread(ReadOptions.AUTO.with(o -> o.sheet = name)));
        correct = Buttons.chip("correct-reading", "Correct…", "Change how the file is read", on -> {});
        showNotes = Buttons.chip("toggle-notes", "", "What reading and preparing did to the table", on -> {});
        showNotes.setSelected(true);
        String hint = "Leave the selected row out of training and scores, or take it back";
        var row = selection.selectedRow();
        exclude = Buttons.button("exclude-row", "", hint, () -> dataActions.toggleRow(row.get()));
        ScrollPane notesPane = Layouts.styled(new UncachedScrollPane(notes), "notes");
        notesPane.setFitToWidth(true);
        notesPane.setMinHeight(USE_PREF_SIZE);
        notesPane.prefViewportHeightProperty().bind(notes.heightProperty());

        Visibility.when(correct.selectedProperty().and(correct.visibleProperty()), form);
        Visibility.when(showNotes.selectedProperty().and(showNotes.visibleProperty()), notesPane);
        var top = Layouts.row(sheet, summary, Layouts.spacer(), showNotes, correct);
        var bottom = Layouts.row(rows.pages(), Layouts.spacer(), exclude);
        getChildren().addAll(top, form, notesPane, Layouts.growing(rows), bottom);
        editor.watch(Workspace::source, source -> showReading());
        editor.watch(TableTab::notes, all -> {
            notes.setText(String.join("\n", all));
            showNotes.setText(Formats.count(all.size(), "note"));
            Visibility.set(showNotes, !all.isEmpty());
        });
        selection.selectedRow().subscribe(this::showExclusion);
        editor.watch(now -> now.recipe().data().excluded(), excluded -> showExclusion());
    }

    private static List<String> notes(Workspace now) {
        List<String> ofPreparing =
                now.problem().table() == now.table() ? now.problem().notes() : List.of();
        return Stream.concat(now.table().notes().stream(), ofPreparing.stream()).toList();
    }

    private void reread(ReadOptions options) {
        dataActions.reread(options, this::showReading);
    }

    private void showReading() {
        TableSource source = editor.workspace().source();
        TableSource.Origin origin = source.origin();
        List<String> sheets = origin == null ? List.of() : origin.reading().sheets();
        Visibility.set(correct, origin != null);
        Visibility.set(sheet, sheets.size() > 1);
        if (sheets.size() > 1) {
            ComboBoxes.select(sheet, sheets.stream().sorted().toList(), sheets.get(0));
        }
        summary.setText(Formats.count(source.table().columns().size(), "column") + ". "
                + (origin == null ? "" : origin.reading().summary()));
        form.show(source.options(), List.of(), sheets.isEmpty());
    }

    private void showExclusion() {
        int row = selection.selectedRow().get();
        exclude.setDisable(row == Selection.NONE);
        boolean out = editor.workspace().recipe().data().excluded().contains(row);
        String toggle = (out ? "Include row " : "Exclude row ") + Formats.count(row + 1);
        exclude.setText(row == Selection.NONE ? "Exclude the selected row" : toggle);
    }
}
