package org.halfplane.ui.view.settings;

import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.halfplane.model.Descent;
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
                        (now, value) -> now.withRecipe(now.recipe().with(r -> r.descent = r.descent.withRate(value)))));
        bench.watch(now -> now.recipe().descent().rate(), rate::show);
        getChildren()
                .addAll(
                        rate,
                        field(
                                "momentum",
                                "Momentum",
                                new Range(0, 0.999, false),
                                Descent::momentum,
                                Descent::withMomentum),
                        field(
                                "batch",
                                "Batch size",
                                COUNT,
                                Descent::batch,
                                (was, rows) -> was.withBatch(rows.intValue())),
                        field("decay", "Weight decay", new Range(0, 1e6, false), Descent::decay, Descent::withDecay),
                        field(
                                "epochs",
                                "Epochs",
                                COUNT,
                                Descent::epochs,
                                (was, count) -> was.withEpochs(count.intValue())));
    }

    private Node field(
            String id,
            String title,
            Range range,
            ToDoubleFunction<Descent> get,
            BiFunction<Descent, Double, Descent> set) {
        NumberField field = new NumberField(
                id, title, range, value -> bench.changeRecipe(title, r -> r.descent = set.apply(r.descent, value)));
        bench.watch(now -> get.applyAsDouble(now.recipe().descent()), field::show);
        return Layouts.labelled(title, field);
    }
}
