package org.halfplane.ui.view.compare;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.halfplane.io.Json;
import org.halfplane.net.Activation;
import org.halfplane.train.compare.Factor;
import org.halfplane.train.compare.Preparation;
import org.halfplane.ui.state.Comparing;
import org.halfplane.ui.state.GridChoice;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Choices;
import org.halfplane.ui.view.parts.Parts;

/** One side of the grid: what varies along it, and which values it takes. */
final class FactorRow extends HBox {
    private final Comparing comparing;

    FactorRow(String id, String title, ObjectProperty<Factor> factor, Comparing comparing) {
        this.comparing = comparing;
        getStyleClass().addAll("row", "factor");
        ComboBox<Factor> choice = Choices.of(id, title, List.of(Factor.values()), Factor::title, factor::set);
        Label label = new Label(title);
        label.setLabelFor(choice);
        factor.subscribe(now -> {
            Choices.select(choice, now);
            Node values = values(now);
            HBox.setHgrow(values, Priority.ALWAYS);
            if (getChildren().isEmpty()) {
                getChildren().addAll(label, choice, values);
            } else {
                getChildren().set(2, values);
            }
        });
    }

    private Node values(Factor factor) {
        GridChoice choice = comparing.choice();
        return switch (factor) {
            case HIDDEN -> typed(factor, choice.hiddenProperty());
            case BETA -> typed(factor, choice.betasProperty());
            case SCALING -> ticked(Preparation.values(), Preparation::title, choice.preparations());
            case ACTIVATION -> ticked(Activation.values(), Activation::title, choice.activations());
        };
    }

    private Node typed(Factor factor, StringProperty text) {
        TextField field = new TextField(text.get());
        field.setId("compare-" + Json.word(factor));
        field.setAccessibleText(factor.title() + " to compare");
        field.textProperty().subscribe(text::set);
        field.setOnAction(event -> comparing.start());
        return field;
    }

    private static <T extends Enum<T>> Node ticked(T[] all, Function<T, String> title, Set<T> chosen) {
        FlowPane chips = Parts.styled(new FlowPane(), "chips");
        for (T value : all) {
            ToggleButton chip =
                    Buttons.chip("compare-" + Json.word(value), title.apply(value), "Include it in the grid", on -> {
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
