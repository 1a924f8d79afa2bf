package org.halfplane.ui.view;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.ComboBoxes;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.NumberField;
import org.halfplane.ui.view.parts.SliderField;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;

/** A generated shape's size, noise and seed. Each change makes the table again. */
final class ShapeControls extends VBox {
    private static final int MOST_ROWS = 1_000_000;

    private final Workbench bench;
    private final ComboBox<Example> shape;
    private final SliderField rows;
    private final SliderField noise;
    private final NumberField seed;

    ShapeControls(Workbench bench) {
        super(8);
        this.bench = bench;
        setPrefWidth(260);
        var examples = Arrays.stream(Example.values())
                .filter(example -> example.shape() != null)
                .toList();
        shape = ComboBoxes.of("shape", "Shape", examples, Example::title, example -> generate());
        rows = new SliderField(
                "shape-rows",
                "Rows",
                20,
                100_000,
                true,
                new NumberField.Range(10, MOST_ROWS, true),
                (value, settled) -> generate());
        noise = new SliderField(
                "shape-noise",
                "Noise",
                0,
                SyntheticShape.MOST_NOISE,
                false,
                new NumberField.Range(0, SyntheticShape.MOST_NOISE, false),
                (value, settled) -> generate());
        seed = new NumberField("shape-seed", "Seed", NumberField.Range.SEED, value -> generate());
        ComboBoxes.select(
                shape, examples.stream().filter(this::isOpen).findFirst().orElse(Example.TRIANGLE));
        rows.show(isOpen(shape.getValue()) ? bench.workspace().table().rows() : SyntheticShape.ROWS);
        noise.show(0);
        seed.show(1);
        getChildren().addAll(shape, rows, noise, Layouts.labelled("Seed", seed));
    }

    private boolean isOpen(Example example) {
        SyntheticShape generator = example.shape();
        Workspace now = bench.workspace();
        return generator != null
                && now.source().files().isEmpty()
                && generator.generate(10, 0, 1).name().equals(now.table().name());
    }

    /** The same shape keeps the user's settings; another brings its own. */
    private void generate() {
        Example example = shape.getValue();
        SyntheticShape generator = example.shape();
        if (generator == null) {
            return;
        }
        int count = (int) rows.value();
        double blur = noise.value();
        long from = (long) seed.value();
        Workspace now = bench.workspace();
        boolean same = isOpen(example);
        bench.work(
                "Generate " + example.title(),
                progress -> TableSource.of(generator.generate(count, blur, from)),
                source -> {
                    if (count != rows.value()
                            || blur != noise.value()
                            || from != seed.value()
                            || example != shape.getValue()) {
                        return;
                    } else if (same && !now.byHand()) {
                        bench.drag(
                                "Generate a shape",
                                current -> current.withSource(source)
                                        .withRecipe(current.recipe().with(DataRecipe.EXCLUDED, List.of())));
                        bench.training().train();
                    } else {
                        bench.load("Generate a shape", progress -> Workspace.untrained(source, example.recipe()));
                    }
                });
    }
}
