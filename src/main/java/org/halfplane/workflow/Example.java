package org.halfplane.workflow;

import java.util.List;
import org.halfplane.io.Source;
import org.halfplane.model.Recipe;
import org.jspecify.annotations.Nullable;

/** Everything in the Examples menu: a table, and settings that suit it. */
public enum Example {
    TRIANGLE(Shapes.TRIANGLE, 3),
    HALF_PLANE(Shapes.HALF_PLANE, 1),
    BAND(Shapes.BAND, 2),
    XOR(Shapes.XOR, 4),
    SQUARE(Shapes.SQUARE, 4),
    HEXAGON(Shapes.HEXAGON, 6),
    RING(Shapes.RING, 8),
    TWO_TRIANGLES(Shapes.TWO_TRIANGLES, 8),
    MOONS(Shapes.MOONS, 4),
    SPIRALS(Shapes.SPIRALS, 16),
    THREE_CLASSES(Shapes.THREE_CLASSES, 5);

    private final Shapes shape;
    private final int hidden;

    Example(Shapes shape, int hidden) {
        this.shape = shape;
        this.hidden = hidden;
    }

    public String title() {
        return shape.title();
    }

    /** The generator, or null for a table that comes from a file. */
    public @Nullable Shapes shape() {
        return shape;
    }

    public Source source() {
        return Source.of(shape.generate(Shapes.ROWS, 0, 1));
    }

    public Recipe recipe() {
        return Recipe.DEFAULT.with(r -> {
            r.targets = List.of("class");
            r.inputs = List.of("v1", "v2");
            r.hidden = hidden;
            if (this == TRIANGLE) {
                r.beta = 20;
                r.holdSteepness = true;
            }
        });
    }
}
