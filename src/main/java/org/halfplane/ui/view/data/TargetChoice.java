package org.halfplane.ui.view.data;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.halfplane.data.Column;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.tabs.DataActions.Form;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.PopOver;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** What is predicted: one column of classes, or one or more of numbers. */
final class TargetChoice extends VBox {
    private static final int MOST_CHIPS = 12;

    private final WorkspaceEditor editor;
    private final DataActions dataActions;
    private final ComboBox<String> first;
    private final Button another = Buttons.offer(
            "add-target", "Also predict…", "Predict several numeric columns with one network", this::offerOthers);
    private final Label kind = Layouts.label("", "note", "target-kind");
    private final FlowPane others = Layouts.styled(new FlowPane(), "targets");
    private final ToggleButton asClasses = task("as-classes", "Classes", Task.CLASSIFY);
    private final ToggleButton asNumber = task("as-number", "Number", Task.REGRESS);
    private final ToggleButton log;
    private final HBox switches;

    TargetChoice(WorkspaceEditor editor, DataActions dataActions) {
        this.editor = editor;
        this.dataActions = dataActions;
        getStyleClass().add("section");
        first = ComboBoxes.ofNames("target", "Predict", name -> dataActions.setTargets(List.of(name), null));

        String logHint = "Fit the logarithm; predictions stay in the table's units";
        log = Buttons.chip(
                "log-target", "log", logHint, on -> dataActions.setForm(targets(), on ? Form.LOG : Form.PLAIN));
        switches = Layouts.row(Layouts.styled(new SegmentedButton(asClasses, asNumber), "task"), log);
        kind.setMouseTransparent(true);
        StackPane.setAlignment(kind, Pos.CENTER_RIGHT);
        Label title = new Label("Predict");
        title.setLabelFor(first);
        var top = Layouts.row(title, Layouts.spacer(), switches);
        getChildren().addAll(top, new StackPane(first, kind), others, another);
        editor.watch(TargetChoice::shownState, state -> show());
    }

    private static List<Object> shownState(Workspace now) {
        DataRecipe data = now.recipe().data();
        Target target = now.model().target();
        return List.of(now.table(), data.targets(), data.task(), data.logged(), target);
    }

    private List<String> targets() {
        return editor.workspace().recipe().data().targets();
    }

    private ToggleButton task(String id, String title, Task task) {
        return Buttons.segment(id, title, () -> {
            if (task != editor.workspace().recipe().data().task()) {
                dataActions.setTargets(targets().subList(0, 1), task);
            }
        });
    }

    private void show() {
        Workspace now = editor.workspace();
        Table table = now.table();
        List<String> targets = targets();
        String name = targets.isEmpty() ? "" : targets.get(0);
        boolean numbers = now.recipe().data().task() == Task.REGRESS;
        ComboBoxes.select(first, table.names(), name);
        first.setDisable(table.rows() == 0);
        boolean counted = !numbers
                && now.model().target() instanceof Target.Classes classes
                && classes.column().equals(name);
        kind.setText(counted ? Formats.count(now.model().target().names().size(), "class") : "");
        Layouts.setStyle(first, "counted", counted);
        Visibility.set(
                switches, table.rows() > 0 && (numbers || table.find(name).orElse(null) instanceof NumberColumn));
        asClasses.setSelected(!numbers);
        asNumber.setSelected(numbers);
        Visibility.set(log, numbers);
        log.setSelected(now.recipe().data().logged().containsAll(targets));
        Visibility.set(another, numbers && table.rows() > 0 && otherNumbers().size() > 1);
        var chips =
                targets.stream().skip(Math.max(1, targets.size() - MOST_CHIPS)).map(this::chip);
        others.getChildren().setAll(chips.toList());
        Visibility.set(others, targets.size() > 1);
    }

    /** The numeric columns besides the first target. */
    private List<String> otherNumbers() {
        var numbers = editor.workspace().table().columns().stream().filter(NumberColumn.class::isInstance);
        return numbers.map(Column::name)
                .filter(name -> targets().indexOf(name) != 0)
                .toList();
    }

    private void offerOthers() {
        PopOver.show(another, new TargetList(otherNumbers(), targets(), this::predictNumbers));
    }

    private void predictNumbers(List<String> names) {
        dataActions.setTargets(names, Task.REGRESS);
    }

    private Node chip(String name) {
        Consumer<Boolean> drop = on -> predictNumbers(
                targets().stream().filter(other -> !other.equals(name)).toList());
        var chip = Buttons.chip("drop-target", name + "  ×", "Stop predicting " + name, drop);
        chip.setSelected(true);
        return chip;
    }
}
