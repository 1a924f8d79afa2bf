package org.halfplane.ui.view.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.tabs.DataActions.Form;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.TableOverview;

/** The columns that could be inputs, each with its range or the reason that it is not ticked. */
final class InputList extends VBox {
    private static final int MOST_ROWS = 6;

    private static final double ROW_EM = 1.95;

    private final WorkspaceEditor editor;
    private final DataActions dataActions;
    private final ListView<InputCell.Entry> list = Layouts.withId("inputs", new ListView<>());
    private final TextField search = Layouts.withId("find-input", new TextField());
    private final Label count = Layouts.withId("input-count", Layouts.label("", "note"));
    private final HBox bulk = Layouts.row();

    InputList(WorkspaceEditor editor, DataActions dataActions) {
        this.editor = editor;
        this.dataActions = dataActions;
        getStyleClass().add("section");
        list.setAccessibleText("Inputs");
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new InputCell(dataActions));
        list.setPlaceholder(Layouts.note("No such column"));
        search.setPromptText("Find a column");
        search.setAccessibleText("Find a column");
        String allHint = "Tick every listed column that has nothing against it";
        var all = Buttons.link("all-inputs", "all", allHint, () -> tickListed(true));
        var none = Buttons.link("no-inputs", "none", "Untick every listed column", () -> tickListed(false));
        bulk.getChildren().addAll(all, none);

        getChildren().addAll(Layouts.row(new Label("From inputs"), Layouts.spacer(), bulk, count), search, list);
        search.textProperty().subscribe(this::show);
        dataActions.overview().subscribe(this::show);
        editor.watch(Workspace::table, table -> {
            search.clear();
            list.scrollTo(0);
        });
        editor.watch(now -> List.of(now.table(), now.recipe().with(NetworkRecipe.BETA, 1.0)), state -> show());
    }

    private void tickListed(boolean on) {
        var entries =
                list.getItems().stream().filter(entry -> !on || entry.reason().isEmpty());
        dataActions.setInputs(entries.map(InputCell.Entry::name).toList(), on);
    }

    private void show() {
        Table table = editor.workspace().table();
        Recipe recipe = editor.workspace().recipe();
        TableOverview latest = dataActions.overview().getValue();
        TableOverview known = latest != null && latest.table() == table && table.rows() > 0 ? latest : null;
        Set<String> ticked = Set.copyOf(recipe.data().inputs());
        List<InputCell.Entry> entries = new ArrayList<>();
        for (int c = 0; c < table.columns().size(); c++) {
            String name = table.columns().get(c).name();
            if (!ColumnAdvice.hasOtherRole(recipe, name) || ticked.contains(name)) {
                boolean numeric = table.columns().get(c) instanceof NumberColumn;
                String range = known == null ? "" : known.summaries().get(c).range();
                String reason = known == null ? "" : known.advice().reasonText(name);
                entries.add(new InputCell.Entry(
                        name, numeric, ticked.contains(name), Form.of(recipe, name), range, reason));
            }
        }
        count.setText(Formats.count(ticked.size()) + " of " + Formats.count(entries.size()));
        Visibility.set(bulk, entries.size() > 3);
        Visibility.set(search, entries.size() > 2 * MOST_ROWS);
        list.setDisable(table.rows() == 0);
        // A half-visible row shows that the list goes on.
        double rows = entries.size() > MOST_ROWS + 1 ? MOST_ROWS + 0.5 : Math.max(1, entries.size());
        list.setStyle("-fx-pref-height: " + (ROW_EM * rows + 0.5) + "em; -fx-min-height: " + (ROW_EM * rows + 0.5)
                + "em; -fx-fixed-cell-size: " + ROW_EM + "em;");
        String sought = Labels.key(search.getText());
        entries.removeIf(entry -> !Labels.key(entry.name()).contains(sought));
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
    }
}
