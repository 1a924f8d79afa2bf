package org.halfplane.ui.view.settings;

import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.halfplane.data.Limits;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.net.Activation;
import org.halfplane.plot.ActivationFigure;
import org.halfplane.plot.Axes;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.ComboBoxes;
import org.halfplane.ui.view.parts.FigureView;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.NumberField.Range;
import org.halfplane.ui.view.parts.SliderField;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** The number of hidden nodes, their steepness and their activation. */
public final class NetworkSection extends VBox {
    public NetworkSection(Workbench bench) {
        DisplayState display = bench.display();
        SliderField hidden = new SliderField(
                "hidden",
                "Hidden nodes",
                0,
                64,
                false,
                new Range(0, Limits.HIDDEN_NODES, true),
                new SliderEdit(
                        bench,
                        "Hidden nodes",
                        (now, count) -> now.withRecipe(now.recipe().with(NetworkRecipe.HIDDEN, count.intValue()))));
        SliderField beta = new SliderField(
                "beta",
                "Steepness β",
                0.5,
                100,
                true,
                new Range(1e-6, 1e6, false),
                new SliderEdit(bench, "Steepness β", Workspace::withBeta));
        FigureView<Axes> curve =
                Layouts.styled(new FigureView<Axes>(bench, "Activation curve").sparing(), "activation-curve");
        CheckBox hold = new CheckBox("Hold steepness while training");
        hold.setId("hold");
        Buttons.hint(
                hold,
                "Keeps every |w| at 1, so that β alone sets how sharp an edge is.\nWithout it, training can undo any β.");
        hold.setOnAction(event -> bench.set(NetworkRecipe.HOLD_STEEPNESS, hold.isSelected()));
        ComboBox<Activation> activation = ComboBoxes.of(
                "activation",
                "Activation",
                List.of(Activation.values()),
                Activation::title,
                chosen -> bench.set(NetworkRecipe.ACTIVATION, chosen));

        bench.watch(Workspace::recipe, recipe -> {
            hidden.show(recipe.network().hidden());
            beta.show(recipe.network().beta());
            hold.setSelected(recipe.get(NetworkRecipe.HOLD_STEEPNESS));
            beta.setDisable(!recipe.network().activation().hasSteepness()
                    || recipe.network().hidden() == 0);
            hold.setDisable(beta.isDisable());
            ComboBoxes.select(activation, recipe.network().activation());
        });
        bench.watch(
                now -> new ActivationFigure(
                        now.recipe().network().activation(),
                        now.recipe().network().beta()),
                curve::show);

        getChildren()
                .add(Layouts.section(
                        "Network",
                        Visibility.when(Visibility.kept(display, Part.NODES), hidden),
                        Visibility.when(
                                Visibility.kept(display, Part.STEEPNESS),
                                Layouts.styled(new VBox(beta, curve), "section")),
                        Visibility.when(
                                Visibility.kept(display, Part.ACTIVATION),
                                Layouts.styled(new VBox(hold, new Label("Activation"), activation), "section"))));
        Visibility.when(Visibility.kept(display, Part.NODES, Part.STEEPNESS, Part.ACTIVATION), this);
    }
}
