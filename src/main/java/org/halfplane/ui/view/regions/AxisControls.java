package org.halfplane.ui.view.regions;

import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.model.Target;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.ComboBoxes;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** Under the plot: which inputs are on the axes, which target is shown, and where the other inputs are held. */
final class AxisControls extends VBox {
    private final ReadOnlyBooleanProperty holding;

    AxisControls(Workbench bench) {

        getStyleClass().add("axis-controls");
        ComboBox<String> across = ComboBoxes.of(
                "axis-x",
                "Input across",
                List.of(),
                name -> name,
                name -> bench.edit("Axis", now -> now.withView(now.view().withX(name))));
        ComboBox<String> up = ComboBoxes.of(
                "axis-y",
                "Input upward",
                List.of(),
                name -> name,
                name -> bench.edit("Axis", now -> now.withView(now.view().withY(name))));
        ComboBox<String> target = ComboBoxes.of(
                "answer",
                "Target shown",
                List.of(),
                name -> name,
                name -> bench.edit(
                        "Target shown",
                        now -> now.withView(now.view()
                                .withAnswer(now.model().target().names().indexOf(name)))));
        Button best = Buttons.button(
                "best-view",
                "Best view",
                "The pair of inputs that explains the model best",
                new ViewActions(bench)::best);
        HeldInputs held = new HeldInputs(bench);
        ToggleButton slice = Buttons.chip(
                "slice", "Held inputs", "Choose where the inputs that are off the axes are held", open -> {});
        Button typical = Buttons.link(
                "typical",
                "Reset",
                "Hold them at their medians again",
                () -> bench.edit(
                        "Reset the slice", now -> now.withView(now.view().holding(Map.of()))));
        HBox axes = Layouts.row(Layouts.note("↔"), across, Layouts.note("↕"), up, best, slice, typical);
        HBox shown = Layouts.row(Layouts.styled(Layouts.wrapped("Show"), "note", "fixed"), target);
        HBox row = Layouts.row(axes, Layouts.spring(), shown);

        holding = held.visibleProperty();

        Runnable showHeld = () -> Visibility.set(held, slice.isSelected() && axes.isVisible());
        slice.selectedProperty().subscribe(open -> showHeld.run());
        bench.watch(
                now -> List.of(
                        now.model().encoding(), now.model().target(), now.view().zoomed(null)),
                changed -> {
                    Workspace now = bench.workspace();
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
    ReadOnlyBooleanProperty holdingProperty() {
        return holding;
    }
}
