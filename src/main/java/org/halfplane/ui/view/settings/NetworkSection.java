package org.halfplane.ui.view.settings;

import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.halfplane.data.Limits;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.net.Activation;
import org.halfplane.plot.ActivationFigure;
import org.halfplane.plot.Axes;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField.Range;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** The number of hidden nodes, their steepness and their activation. */
public final class NetworkSection extends VBox {
    public NetworkSection(WorkspaceEditor editor, DisplayState display, FigureView.Factory figures) {
        SettingControls controls = new SettingControls(editor);
        var hidden = controls.slider(
                NetworkRecipe.HIDDEN, 0, 64, false, new Range(0, Limits.HIDDEN_NODES, true), count -> (int) count);
        var beta = controls.slider(NetworkRecipe.BETA, 0.5, 100, true, new Range(1e-6, 1e6, false), value -> value);
        FigureView<Axes> curve =
                Layouts.styled(figures.<Axes>create("Activation curve").throttled(), "activation-curve");
        CheckBox hold = Layouts.withId("hold", new CheckBox(NetworkRecipe.HOLD_STEEPNESS.title() + " while training"));
        Buttons.hint(
                hold,
                "Keeps every |w| at 1, so that β alone sets how sharp an edge is.\nWithout it, training can undo any β.");
        hold.setOnAction(event -> editor.set(NetworkRecipe.HOLD_STEEPNESS, hold.isSelected()));
        var activation = controls.choice(NetworkRecipe.ACTIVATION, Activation.values(), Activation::title);

        editor.watch(Workspace::recipe, recipe -> {
            hold.setSelected(recipe.get(NetworkRecipe.HOLD_STEEPNESS));
            NetworkRecipe network = recipe.network();
            beta.setDisable(!network.activation().hasSteepness() || network.hidden() == 0);
            hold.setDisable(beta.isDisable());
            curve.show(new ActivationFigure(network.activation(), network.beta()));
        });

        Label title = new Label(NetworkRecipe.ACTIVATION.title());
        VBox steepness = Visibility.when(display.shows(Part.STEEPNESS), Layouts.group(beta, curve));
        VBox function = Visibility.when(display.shows(Part.ACTIVATION), Layouts.group(hold, title, activation));
        Visibility.when(display.shows(Part.NODES), hidden);
        getChildren().add(Layouts.section("Network", hidden, steepness, function));
        Visibility.when(display.shows(Part.NODES, Part.STEEPNESS, Part.ACTIVATION), this);
    }
}
