package org.halfplane.ui.view.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Column;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.model.recipe.SplitMethod;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.CommitField;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.ui.view.settings.SettingControls;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** The folded settings: which rows are used, their weights, and which are held out. */
final class RowSettings extends VBox {
    private static final String NONE = "";

    private final WorkspaceEditor editor;
    private final ComboBox<String> signal;
    private final ComboBox<String> weight;
    private final ComboBox<String> group;
    private final ComboBox<String> time;
    private final HBox timeRow;
    private final CheckBox balance;
    private final CommitField filter;
    private final NumberField holdout;
    private final Button test;
    private final Button background;
    private final Button excluded;
    private final HBox signalRow;

    RowSettings(WorkspaceEditor editor, DataActions dataActions) {
        this.editor = editor;
        signal = choice(DataRecipe.SIGNAL, "None", name -> editor.set(DataRecipe.SIGNAL, name));
        weight = choice(DataRecipe.WEIGHT, "None", dataActions::setWeight);
        group = choice(DataRecipe.GROUP, "None", dataActions::setGroup);
        time = choice(DataRecipe.TIME, "Row order", name -> editor.set(DataRecipe.TIME, name));
        SettingControls controls = new SettingControls(editor);
        ComboBox<SplitMethod> split = controls.choice(DataRecipe.SPLIT, SplitMethod.values(), SplitMethod::title);
        balance = controls.tick(DataRecipe.BALANCE);
        Consumer<String> setFilter = text -> editor.set(DataRecipe.FILTER, text);
        filter = new CommitField("filter", DataRecipe.FILTER.title(), "such as Total > 95", setFilter);
        DoubleConsumer setHoldout = percent -> editor.set(DataRecipe.HOLDOUT, percent / 100);
        holdout = new NumberField("holdout", "Per cent held out", new NumberField.Range(0, 99, false), setHoldout);
        String testHint = "Hold out the rows of another file instead of a random share";
        test = Buttons.button("test-file", "", testHint, dataActions::toggleTestFile);
        String backgroundHint = "Take this table as the signal and another file as the background";
        background = Buttons.button("background-file", "", backgroundHint, dataActions::toggleBackground);
        Runnable includeAll =
                () -> editor.changeRecipe("Include all rows", r -> r.with(DataRecipe.EXCLUDED, List.of()));
        excluded =
                Buttons.link("include-all", "", "Take back every row that was excluded in the Table tab", includeAll);
        Stream.of(signal, weight, group, split, time, filter, test, background)
                .forEach(control -> Layouts.styled(control, "row-setting").setMinWidth(0));
        signalRow = Layouts.labelled(DataRecipe.SIGNAL.title(), signal);
        timeRow = Layouts.labelled("Time", time);
        getChildren()
                .add(Layouts.folded(
                        "row-settings",
                        "Rows, weights and hold-out",
                        signalRow,
                        Layouts.labelled("Weight", weight),
                        balance,
                        Layouts.labelled(DataRecipe.FILTER.title(), filter),
                        controls.tick(DataRecipe.KEEP_WILD),
                        Layouts.labelled("Held out (%)", holdout),
                        Layouts.labelled(DataRecipe.SPLIT.title(), split),
                        timeRow,
                        Layouts.labelled("Group", group),
                        Layouts.labelled("Test file", test),
                        Layouts.labelled("Background", background),
                        excluded));
        editor.watch(now -> now.recipe().with(NetworkRecipe.BETA, 1.0), settings -> show());
        editor.watch(now -> List.of(now.source(), now.model().target()), data -> show());
    }

    private static ComboBox<String> choice(Setting<String> setting, String none, Consumer<String> change) {
        return ComboBoxes.of(
                setting.key(), setting.title(), List.of(), item -> item.equals(NONE) ? none : item, change);
    }

    private void show() {
        Workspace now = editor.workspace();
        DataRecipe data = now.recipe().data();
        setDisable(now.table().rows() == 0);
        List<String> classes = now.model().target() instanceof Target.Classes target ? target.names() : List.of();
        Visibility.set(signalRow, classes.size() == 2);
        if (classes.size() == 2) {
            ComboBoxes.select(signal, classes.stream().sorted(Labels.ORDER).toList(), classes.get(0));
        }
        offerColumns(weight, NumberColumn.class::isInstance, data.weight());
        offerColumns(group, column -> true, data.group());
        offerColumns(time, column -> true, data.time());
        Visibility.set(timeRow, data.split() == SplitMethod.TIME);
        Visibility.set(balance, data.task() == Task.CLASSIFY);
        filter.show(data.filter());
        holdout.show(100 * data.holdout());
        holdout.setDisable(DataActions.hasTestRows(now));
        test.setText(DataActions.hasTestRows(now) ? removeLabel(now.source().test()) : "Choose…");
        Path backgroundFile = now.source().background();
        background.setText(backgroundFile != null ? removeLabel(backgroundFile) : "Choose…");
        excluded.setText("Take back " + Formats.count(data.excluded().size(), "excluded row"));
        Visibility.set(excluded, !data.excluded().isEmpty());
    }

    private static String removeLabel(@Nullable Path file) {
        return "×  " + (file == null ? "Remove" : file.getFileName());
    }

    private void offerColumns(ComboBox<String> choice, Predicate<Column> suits, @Nullable String chosen) {
        Workspace now = editor.workspace();
        List<String> names = new ArrayList<>();
        now.table().columns().stream().filter(suits).forEach(column -> names.add(column.name()));
        names.removeAll(now.recipe().data().targets());
        names.add(0, NONE);
        ComboBoxes.select(choice, names, chosen == null ? NONE : chosen);
    }
}
