package org.halfplane.ui.view.hidden;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.halfplane.model.Target;
import org.halfplane.plot.hidden.HiddenSpace;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.tabs.HiddenSpaceViewModel;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.jspecify.annotations.Nullable;

/** Square or cube, the node on each axis, and which numeric target is shown. */
final class SpaceControls extends HBox {
    private final HiddenSpaceViewModel viewModel;
    private final ToggleButton square;
    private final ToggleButton cube;
    private final List<ComboBox<String>> axes = new ArrayList<>();
    private final Button leading;
    private final Label hint = Layouts.label("Drag to turn", "note");

    SpaceControls(WorkspaceEditor editor, HiddenSpaceViewModel viewModel) {
        this.viewModel = viewModel;
        getStyleClass().addAll("row", "plot-tools");
        square = Buttons.chip("space-square", "Square", "Two hidden outputs", on -> viewModel.showLeading(2));
        cube = Buttons.chip("space-cube", "Cube", "Three hidden outputs", on -> viewModel.showLeading(3));
        getChildren().addAll(square, cube);
        for (int axis = 0; axis < 3; axis++) {
            int which = axis;
            Consumer<String> put =
                    name -> viewModel.put(which, axes.get(which).getItems().indexOf(name));
            axes.add(ComboBoxes.ofNames("space-axis-" + (axis + 1), "Axis " + (axis + 1), put));
        }
        Runnable showLeading = () -> viewModel.showLeading(cube.isSelected() ? 3 : 2);
        leading = Buttons.link(
                "space-leading", "Strongest nodes", "Show the nodes that move the output most", showLeading);
        var target = ComboBoxes.ofNames("space-target", "Target shown", name -> {
            int index = editor.workspace().model().target().names().indexOf(name);
            editor.changeView(view -> view.withAnswer(index));
        });
        record Answer(Target target, int index) {}
        editor.watch(now -> new Answer(now.model().target(), now.view().answer()), shown -> {
            List<String> names = shown.target().columns();
            ComboBoxes.select(target, names, names.get(Math.min(shown.index(), names.size() - 1)));
            Visibility.set(target, names.size() > 1);
        });
        getChildren().addAll(axes);
        getChildren().addAll(leading, Layouts.spacer(), hint, target);
        setMinWidth(0);
        viewModel.spaceProperty().subscribe(this::show);
    }

    private void show(@Nullable HiddenSpace space) {
        List<String> names = space == null ? List.of() : space.names();
        List<Integer> nodes = space == null ? List.of() : space.nodes();
        square.setSelected(nodes.size() == 2);
        square.setDisable(names.size() < 2);
        cube.setSelected(nodes.size() == 3);
        cube.setDisable(names.size() < 3);
        for (int axis = 0; axis < axes.size(); axis++) {
            Visibility.set(axes.get(axis), axis < nodes.size());
            if (axis < nodes.size()) {
                ComboBoxes.select(axes.get(axis), names, names.get(nodes.get(axis)));
            }
        }
        Visibility.set(leading, viewModel.isChosen());
        Visibility.set(hint, nodes.size() == 3);
    }
}
