package org.halfplane.ui.view.table;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.ComboBoxes;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.UncachedScrollPane;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** The rows with the model's answers beside them, under what there is to say of the file and of each column. */
public final class TableTab extends VBox {
    static final String STYLESHEET =
            Objects.requireNonNull(TableTab.class.getResource("table.css")).toExternalForm();

    private final Workbench bench;
    private final DataActions choices;
    private final Label summary = Layouts.styled(new Label(), "note");
    private final ComboBox<String> sheet;
    private final ToggleButton correct;
    private final ToggleButton showNotes;
    private final ReadingForm form;
    private final Label notes = Layouts.wrapped("");
    private final Button exclude;

    public TableTab(Workbench bench, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.bench = bench;
        getStylesheets().add(STYLESHEET);
        getStyleClass().add("table-tab");
        choices = new DataActions(bench, dialogs);
        summary.setId("reading");
        notes.setId("notes");
        form = new ReadingForm(this::reread);
        // Corrections made for one sheet would mislead on another.
        sheet = ComboBoxes.of(
                "sheet", "Sheet", List.of(), name -> name, name -> reread(ReadOptions.AUTO.with(o -> o.sheet = name)));
        correct = Buttons.chip("correct-reading", "Correct…", "Change how the file is read", on -> {});
        showNotes = Buttons.chip("toggle-notes", "", "What reading and preparing did to the table", on -> {});
        showNotes.setSelected(true);
        exclude = Buttons.button(
                "exclude-row",
                "",
                "Leave the selected row out of training and scores, or take it back",
                () -> choices.toggleRow(bench.selectedRow().get()));
        ScrollPane notesPane = Layouts.styled(new UncachedScrollPane(notes), "notes");
        notesPane.setFitToWidth(true);
        notesPane.setMinHeight(USE_PREF_SIZE);
        notesPane.prefViewportHeightProperty().bind(notes.heightProperty());
        RowsView rows = new RowsView(bench, choices, shown);
        VBox.setVgrow(rows, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Layouts.row(sheet, summary, Layouts.spring(), showNotes, correct),
                        Visibility.when(correct.selectedProperty().and(correct.visibleProperty()), form),
                        Visibility.when(showNotes.selectedProperty().and(showNotes.visibleProperty()), notesPane),
                        rows,
                        Layouts.row(rows.pages(), Layouts.spring(), exclude));
        bench.watch(Workspace::source, source -> showReading());
        bench.watch(TableTab::notes, all -> {
            notes.setText(String.join("\n", all));
            showNotes.setText(Formats.count(all.size(), "note"));
            Visibility.set(showNotes, !all.isEmpty());
        });
        bench.selectedRow().subscribe(this::showExclusion);
        bench.watch(now -> now.recipe().data().excluded(), excluded -> showExclusion());
    }

    private static List<String> notes(Workspace now) {
        return Stream.concat(
                        now.table().notes().stream(),
                        now.problem().table() == now.table() ? now.problem().notes().stream() : Stream.empty())
                .toList();
    }

    private void reread(ReadOptions options) {
        choices.reread(options, this::showReading);
    }

    private void showReading() {
        TableSource source = bench.workspace().source();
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
        int row = bench.selectedRow().get();
        exclude.setDisable(row == Workbench.NONE);
        boolean out = bench.workspace().recipe().data().excluded().contains(row);
        exclude.setText(
                row == Workbench.NONE
                        ? "Exclude the selected row"
                        : (out ? "Include row " : "Exclude row ") + Formats.count(row + 1));
    }
}
