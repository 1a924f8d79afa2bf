package org.halfplane.ui.view;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.WorkspaceLoader;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.NumberField.Range;
import org.halfplane.ui.view.controls.SliderField;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;

/** A generated shape's size, noise and seed. Each change generates the table again. */
final class ShapeControls extends VBox {
    private static final int MOST_ROWS = 1_000_000;

    private final WorkspaceEditor editor;
    private final TrainingControl training;
    private final BackgroundTasks tasks;
    private final WorkspaceLoader loader;
    private final ComboBox<Example> shape;
    private final SliderField rows;
    private final SliderField noise;
    private final NumberField seed;

    ShapeControls(WorkspaceEditor editor, TrainingControl training, BackgroundTasks tasks, WorkspaceLoader loader) {
        super(8);
        this.editor = editor;
        this.training = training;
        this.tasks = tasks;
        this.loader = loader;
        setPrefWidth(260);
        var examples = Arrays.stream(Example.values())
                .filter(example -> example.shape() != null)
                .toList();
        shape = ComboBoxes.of("shape", "Shape", examples, Example::title, example -> generate());
        SliderField.Action changed = (value, isLast) -> generate();
        rows = new SliderField("shape-rows", "Rows", 20, 100_000, true, new Range(10, MOST_ROWS, true), changed);
        double most = SyntheticShape.MOST_NOISE;
        noise = new SliderField("shape-noise", "Noise", 0, most, false, new Range(0, most, false), changed);
        seed = new NumberField("shape-seed", "Seed", Range.SEED, value -> generate());
        ComboBoxes.select(
                shape, examples.stream().filter(this::isOpen).findFirst().orElse(Example.TRIANGLE));
        rows.show(isOpen(shape.getValue()) ? editor.workspace().table().rows() : SyntheticShape.ROWS);
        noise.show(0);
        seed.show(1);
        getChildren().addAll(shape, rows, noise, Layouts.labelled("Seed", seed));
    }

    private boolean isOpen(Example example) {
        SyntheticShape generator = example.shape();
        Workspace now = editor.workspace();
        if (generator == null || !now.source().files().isEmpty()) {
            return false;
        }
        Table sample = generator.generate(10, 0, 1);
        return sample.name().equals(now.table().name())
                && sample.names().equals(now.table().names());
    }

    /** The same shape keeps the user's settings. The table of a saved project is never replaced in place. */
    private void generate() {
        Example example = shape.getValue();
        SyntheticShape generator = example.shape();
        if (generator == null) {
            return;
        }
        int count = (int) rows.value();
        double noiseLevel = noise.value();
        long from = (long) seed.value();
        Workspace now = editor.workspace();
        boolean same = isOpen(example);
        Recipe recipe = same && !now.byHand() ? now.recipe().with(DataRecipe.EXCLUDED, List.of()) : example.recipe();
        Job<TableSource> generate = progress -> TableSource.of(generator.generate(count, noiseLevel, from));
        tasks.start("Generate " + example.title(), generate, source -> {
            if (count != rows.value()
                    || noiseLevel != noise.value()
                    || from != seed.value()
                    || example != shape.getValue()) {
                return;
            } else if (same && !now.byHand() && !now.document().isUsersOwn()) {
                Recipe allRows = editor.workspace().recipe().with(DataRecipe.EXCLUDED, List.of());
                editor.drag(
                        "Generate a shape",
                        current -> current.withSource(source).withRecipe(allRows));
                training.train();
            } else {
                loader.load("Generate a shape", progress -> Workspace.untrained(source, recipe));
            }
        });
    }
}
