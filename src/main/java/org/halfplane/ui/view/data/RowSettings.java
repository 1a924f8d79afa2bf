package org.halfplane.ui.view.data;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Column;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.CommitField;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** The folded settings: which rows are used, their weights, and which are held out. */
final class RowSettings extends VBox {
    private static final String NONE = "";

    private final WorkspaceEditor editor;
    private final ComboBox<String> signal;
    private final ComboBox<String> weight;
    private final ComboBox<String> group;
    private final CommitField filter;
    private final NumberField holdout;
    private final Button test;
    private final Button background;
    private final Button excluded;
    private final HBox signalRow;

    RowSettings(WorkspaceEditor editor, DataActions dataActions) {
        this.editor = editor;
        signal = choice(DataRecipe.SIGNAL, editor::set);
        weight = choice(DataRecipe.WEIGHT, dataActions::assign);
        group = choice(DataRecipe.GROUP, dataActions::assign);
        filter = new CommitField(
                "filter", DataRecipe.FILTER.title(), "such as Total > 95", text -> editor.set(DataRecipe.FILTER, text));
        holdout = new NumberField(
                "holdout",
                "Per cent held out",
                new NumberField.Range(0, 99, false),
                percent -> editor.set(DataRecipe.HOLDOUT, percent / 100));
        test = Buttons.button(
                "test-file",
                "",
                "Hold out the rows of another file instead of a random share",
                dataActions::toggleTestFile);
        background = Buttons.button(
                "background-file",
                "",
                "Take this table as the signal and another file as the background",
                dataActions::toggleBackground);
        excluded = Buttons.link(
                "include-all",
                "",
                "Take back every row that was excluded in the Table tab",
                () -> editor.changeRecipe("Include all rows", r -> r.with(DataRecipe.EXCLUDED, List.of())));
        Stream.of(signal, weight, group, filter, test, background).forEach(control -> {
            control.getStyleClass().add("row-setting");
            control.setMinWidth(0);
        });
        signalRow = Layouts.labelled(DataRecipe.SIGNAL.title(), signal);
        getChildren()
                .add(Layouts.folded(
                        "row-settings",
                        "Rows, weights and hold-out",
                        signalRow,
                        Layouts.labelled("Weight", weight),
                        Layouts.labelled("Group", group),
                        Layouts.labelled(DataRecipe.FILTER.title(), filter),
                        Layouts.labelled("Held out (%)", holdout),
                        Layouts.labelled("Test file", test),
                        Layouts.labelled("Background", background),
                        excluded));
        editor.watch(
                now -> List.of(
                        now.source(),
                        now.recipe().with(NetworkRecipe.BETA, 1.0),
                        now.model().target()),
                state -> show());
    }

    private static ComboBox<String> choice(Setting<String> setting, BiConsumer<Setting<String>, String> change) {
        return ComboBoxes.of(
                setting.key(),
                setting.title(),
                List.of(),
                item -> item.equals(NONE) ? "None" : item,
                item -> change.accept(setting, item));
    }

    private void show() {
        Workspace now = editor.workspace();
        Recipe recipe = now.recipe();
        setDisable(now.table().rows() == 0);
        List<String> classes = now.model().target() instanceof Target.Classes target ? target.names() : List.of();
        Visibility.set(signalRow, classes.size() == 2);
        if (classes.size() == 2) {
            ComboBoxes.select(signal, classes.stream().sorted(Labels.ORDER).toList(), classes.get(0));
        }
        ComboBoxes.select(
                weight,
                columns(now, NumberColumn.class::isInstance),
                Objects.requireNonNullElse(recipe.data().weight(), NONE));
        ComboBoxes.select(
                group,
                columns(now, column -> true),
                Objects.requireNonNullElse(recipe.data().group(), NONE));
        filter.show(recipe.data().filter());
        holdout.show(100 * recipe.data().holdout());
        holdout.setDisable(DataActions.hasTestRows(now));
        test.setText(DataActions.hasTestRows(now) ? removeLabel(now.source().test()) : "Choose…");
        background.setText(
                now.source().background() != null ? removeLabel(now.source().background()) : "Choose…");
        excluded.setText("Take back " + Formats.count(recipe.data().excluded().size(), "excluded row"));
        Visibility.set(excluded, !recipe.data().excluded().isEmpty());
    }

    private static String removeLabel(@Nullable Path file) {
        return "×  " + (file == null ? "Remove" : file.getFileName());
    }

    private static List<String> columns(Workspace now, Predicate<Column> suits) {
        Stream<String> names = now.table().columns().stream().filter(suits).map(Column::name);
        return Stream.concat(
                        Stream.of(NONE),
                        names.filter(name -> !now.recipe().data().targets().contains(name)))
                .toList();
    }
}
