package org.halfplane.ui.view.compare;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.halfplane.net.Activation;
import org.halfplane.text.Formats;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.train.compare.ScalingChoice;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.state.tabs.GridChoice;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;

/** One side of the grid: what varies along it, and which values it takes. */
final class FactorRow extends HBox {
    private final CompareViewModel comparing;

    FactorRow(String id, String title, ObjectProperty<GridFactor> factor, CompareViewModel comparing) {
        this.comparing = comparing;
        getStyleClass().addAll("row", "factor");
        var choice = ComboBoxes.of(id, title, List.of(GridFactor.values()), GridFactor::title, factor::set);
        Label label = new Label(title);
        label.setLabelFor(choice);
        getChildren().addAll(label, choice, Layouts.spacer());
        factor.subscribe(now -> {
            ComboBoxes.select(choice, now);
            getChildren().set(2, Layouts.growing(values(now)));
        });
    }

    private Node values(GridFactor factor) {
        GridChoice choice = comparing.choice();
        return switch (factor) {
            case HIDDEN -> typed(factor, choice.hidden());
            case BETA -> typed(factor, choice.betas());
            case SCALING -> ticked(ScalingChoice.values(), ScalingChoice::title, choice.scalings());
            case ACTIVATION -> ticked(Activation.values(), Activation::title, choice.activations());
        };
    }

    private Node typed(GridFactor factor, StringProperty text) {
        TextField field = Layouts.withId("compare-" + Formats.word(factor), new TextField(text.get()));
        field.setAccessibleText(factor.title() + " to compare");
        field.textProperty().subscribe(text::set);
        field.setOnAction(event -> comparing.start());
        return field;
    }

    private static <T extends Enum<T>> Node ticked(T[] all, Function<T, String> title, Set<T> chosen) {
        FlowPane chips = Layouts.styled(new FlowPane(), "chips");
        for (T value : all) {
            String id = "compare-" + Formats.word(value);
            var chip = Buttons.chip(id, title.apply(value), "Include it in the grid", on -> {
                if (on) {
                    chosen.add(value);
                } else {
                    chosen.remove(value);
                }
            });
            chip.setSelected(chosen.contains(value));
            chips.getChildren().add(chip);
        }
        return chips;
    }
}
