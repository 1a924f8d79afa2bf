package org.halfplane.ui.view.regions;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.layout.VBox;
import org.halfplane.model.Target;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** Under the plot: which inputs are on the axes, which target is shown, and where the other inputs are held. */
public final class AxisControls extends VBox {
    private final ReadOnlyBooleanProperty holding;

    public AxisControls(WorkspaceEditor editor, ViewActions viewActions) {
        getStyleClass().add("axis-controls");
        var across = ComboBoxes.ofNames("axis-x", "Input across", x -> editor.editView("Axis", view -> view.withX(x)));
        var up = ComboBoxes.ofNames("axis-y", "Input upward", y -> editor.editView("Axis", view -> view.withY(y)));
        var target = ComboBoxes.ofNames("answer", "Target shown", name -> {
            int index = editor.workspace().model().target().names().indexOf(name);
            editor.editView("Target shown", view -> view.withAnswer(index));
        });
        var best = Buttons.button(
                "best-view", "Best view", "The pair of inputs that explains the model best", viewActions::findBestAxes);
        HeldInputs held = new HeldInputs(editor);
        var slice = Buttons.chip(
                "slice", "Held inputs", "Choose where the inputs that are off the axes are held", open -> {});
        Runnable reset = () -> editor.editView("Reset the slice", view -> view.holding(Map.of()));
        var typical = Buttons.link("typical", "Reset", "Hold them at their medians again", reset);
        var axes = Layouts.row(Layouts.note("↔"), across, Layouts.note("↕"), up, best, slice, typical);
        var shown = Layouts.row(Layouts.styled(Layouts.wrapped("Show"), "note", "fixed"), target);
        var row = Layouts.row(axes, Layouts.spacer(), shown);

        holding = held.visibleProperty();

        Runnable showHeld = () -> Visibility.set(held, slice.isSelected() && axes.isVisible());
        slice.selectedProperty().subscribe(open -> showHeld.run());
        Function<Workspace, ?> shownState = now ->
                List.of(now.model().encoding(), now.model().target(), now.view().zoomed(null));
        editor.watch(shownState, changed -> {
            Workspace now = editor.workspace();
            List<String> inputs = now.model().encoding().names();
            List<String> targets = now.model().target().names();
            ComboBoxes.select(across, inputs, now.view().x());
            ComboBoxes.select(up, inputs, now.view().y());
            ComboBoxes.select(target, targets, targets.get(now.view().answer()));
            Visibility.set(axes, inputs.size() > 2);
            Visibility.set(typical, !now.view().held().isEmpty());
            Visibility.set(shown, now.model().target() instanceof Target.Numbers && targets.size() > 1);
            Visibility.set(row, axes.isVisible() || shown.isVisible());
            showHeld.run();
        });
        Visibility.fill(this, row, held);
    }

    /** Whether the held inputs' sliders are open. */
    public ReadOnlyBooleanProperty holdingProperty() {
        return holding;
    }
}
