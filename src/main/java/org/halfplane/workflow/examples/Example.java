package org.halfplane.workflow.examples;

import java.util.List;
import org.halfplane.io.BundledText;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.jspecify.annotations.Nullable;

/** Everything in the Examples menu: a table from sample-data, and settings that suit it. */
public enum Example {
    TRIANGLE(SyntheticShape.TRIANGLE, 3),
    HALF_PLANE(SyntheticShape.HALF_PLANE, 1),
    BAND(SyntheticShape.BAND, 2),
    XOR(SyntheticShape.XOR, 2),
    SQUARE(SyntheticShape.SQUARE, 4),
    HEXAGON(SyntheticShape.HEXAGON, 6),
    RING(SyntheticShape.RING, 8),
    TWO_TRIANGLES(SyntheticShape.TWO_TRIANGLES, 6),
    MOONS(SyntheticShape.MOONS, 4),
    SPIRALS(SyntheticShape.SPIRALS, 16),
    THREE_CLASSES(SyntheticShape.THREE_CLASSES, 5),
    PENGUINS("Palmer penguins", "penguins.csv", 2),
    IRIS("Iris", "iris.csv", 2),
    WINE("Wine", "wine.csv", 2),
    ASSAYS("Assays and recoveries (synthetic)", "synthetic-assays.csv", 6);

    private static final List<String> ELEMENTS =
            List.of("Mn_ppm", "Ni_ppm", "Ba_ppm", "As_ppm", "V_ppm", "Li_ppm", "Cu_ppm", "Zn_pct");
    private static final List<String> RECOVERIES = List.of(
            "Zn_to_Zn_conc",
            "Zn_to_Pb_conc",
            "Zn_to_tailings",
            "mass_to_Zn_conc",
            "mass_to_Pb_conc",
            "mass_to_tailings");

    private final String title;
    private final String fileName;
    private final @Nullable SyntheticShape shape;
    private final int hidden;

    Example(SyntheticShape shape, int hidden) {
        title = shape.title();
        fileName = shape.fileName();
        this.shape = shape;
        this.hidden = hidden;
    }

    Example(String title, String fileName, int hidden) {
        this.title = title;
        this.fileName = fileName;
        shape = null;
        this.hidden = hidden;
    }

    public String title() {
        return title;
    }

    /** The generator, or null for a table that comes from a file. */
    public @Nullable SyntheticShape shape() {
        return shape;
    }

    /** A shape is generated, which is quicker than reading the file that holds the same points. */
    public TableSource source() {
        return shape != null
                ? TableSource.of(shape.generate(SyntheticShape.ROWS, 0, 1))
                : TableSource.parse(fileName, BundledText.text("sample-data/" + fileName));
    }

    public Recipe recipe() {
        Recipe sized = Recipe.DEFAULT.with(NetworkRecipe.HIDDEN, hidden);
        return switch (this) {
            case TRIANGLE -> withHeldSteepness(ofShape(sized), 20);
            // Softer nodes draw a circle, which fits as well but hides the six sides.
            case HEXAGON -> withHeldSteepness(ofShape(sized), 60);
            case PENGUINS, IRIS -> DefaultRecipe.forTargets(source().table(), sized, List.of("species"));
            case WINE -> DefaultRecipe.forTargets(source().table(), sized, List.of("cultivar"));
            case ASSAYS ->
                sized.with(DataRecipe.TASK, Task.REGRESS)
                        .with(DataRecipe.TARGETS, RECOVERIES)
                        .with(DataRecipe.INPUTS, ELEMENTS)
                        .with(DataRecipe.LOGGED, ELEMENTS);
            default -> ofShape(sized);
        };
    }

    private static Recipe withHeldSteepness(Recipe base, double beta) {
        return base.with(NetworkRecipe.BETA, beta).with(NetworkRecipe.HOLD_STEEPNESS, true);
    }

    private static Recipe ofShape(Recipe base) {
        return base.with(DataRecipe.TARGETS, List.of("class")).with(DataRecipe.INPUTS, List.of("v1", "v2"));
    }
}
