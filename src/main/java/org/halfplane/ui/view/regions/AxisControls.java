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
import org.halfplane.ui.state.Viewing;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Choices;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.ui.view.parts.Visible;
import org.halfplane.workflow.Workspace;

/** Under the plot: which inputs are on the axes, which target is shown, and where the other inputs are held. */
final class AxisControls extends VBox {
    private final ReadOnlyBooleanProperty holding;

    AxisControls(Workbench bench) {

        getStyleClass().add("axis-controls");
        ComboBox<String> across = Choices.of(
                "axis-x",
                "Input across",
                List.of(),
                name -> name,
                name -> bench.edit("Axis", now -> now.withView(now.view().across(name))));
        ComboBox<String> up = Choices.of(
                "axis-y",
                "Input upward",
                List.of(),
                name -> name,
                name -> bench.edit("Axis", now -> now.withView(now.view().up(name))));
        ComboBox<String> target = Choices.of(
                "answer",
                "Target shown",
                List.of(),
                name -> name,
                name -> bench.edit(
                        "Target shown",
                        now -> now.withView(now.view()
                                .answering(now.model().target().names().indexOf(name)))));
        Button best = Buttons.button(
                "best-view", "Best view", "The pair of inputs that explains the model best", new Viewing(bench)::best);
        HeldInputs held = new HeldInputs(bench);
        ToggleButton slice = Buttons.chip(
                "slice", "Held inputs", "Choose where the inputs that are off the axes are held", open -> {});
        Button typical = Buttons.link(
                "typical",
                "Reset",
                "Hold them at their medians again",
                () -> bench.edit(
                        "Reset the slice", now -> now.withView(now.view().holding(Map.of()))));
        HBox axes = Parts.row(Parts.note("↔"), across, Parts.note("↕"), up, best, slice, typical);
        HBox shown = Parts.row(Parts.styled(Parts.wrapped("Show"), "note", "fixed"), target);
        HBox row = Parts.row(axes, Parts.spring(), shown);

        holding = held.visibleProperty();

        Runnable showHeld = () -> Visible.set(held, slice.isSelected() && axes.isVisible());
        slice.selectedProperty().subscribe(open -> showHeld.run());
        bench.watch(
                now -> List.of(
                        now.model().encoding(), now.model().target(), now.view().zoomed(null)),
                changed -> {
                    Workspace now = bench.workspace();
                    List<String> inputs = now.model().encoding().names();
                    List<String> targets = now.model().target().names();
                    Choices.select(across, inputs, now.view().x());
                    Choices.select(up, inputs, now.view().y());
                    Choices.select(target, targets, targets.get(now.view().answer()));
                    Visible.set(axes, inputs.size() > 2);
                    Visible.set(typical, !now.view().held().isEmpty());
                    Visible.set(shown, now.model().target() instanceof Target.Numbers && targets.size() > 1);
                    Visible.set(row, axes.isVisible() || shown.isVisible());
                    showHeld.run();
                });
        Visible.fill(this, row, held);
    }

    /** Whether the held inputs' sliders are open. */
    ReadOnlyBooleanProperty holdingProperty() {
        return holding;
    }
}
