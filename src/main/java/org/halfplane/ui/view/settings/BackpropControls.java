package org.halfplane.ui.view.settings;

import java.util.function.DoubleFunction;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.NumberField;
import org.halfplane.ui.view.parts.NumberField.Range;
import org.halfplane.ui.view.parts.SliderField;

/** Backpropagation's own settings. */
final class BackpropControls extends VBox {
    private static final Range COUNT = new Range(1, 10_000_000, true);

    private final Workbench bench;

    BackpropControls(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("section");
        SliderField rate = new SliderField(
                "rate",
                "Learning rate",
                0.001,
                30,
                true,
                new Range(1e-9, 1e9, false),
                new SliderEdit(
                        bench,
                        "Learning rate",
                        (now, value) -> now.withRecipe(now.recipe().with(NetworkRecipe.RATE, value))));
        bench.watch(now -> now.recipe().get(NetworkRecipe.RATE), rate::show);
        getChildren()
                .addAll(
                        rate,
                        field(NetworkRecipe.MOMENTUM, new Range(0, 0.999, false), value -> value),
                        field(NetworkRecipe.BATCH, COUNT, value -> (int) value),
                        field(NetworkRecipe.DECAY, new Range(0, 1e6, false), value -> value),
                        field(NetworkRecipe.EPOCHS, COUNT, value -> (int) value));
    }

    private <T extends Number> Node field(Setting<T> setting, Range range, DoubleFunction<T> typed) {
        NumberField field =
                new NumberField(setting.key(), setting.title(), range, value -> bench.set(setting, typed.apply(value)));
        bench.watch(now -> now.recipe().get(setting).doubleValue(), field::show);
        return Layouts.labelled(setting.title(), field);
    }
}
