package org.halfplane.train.compare;

import java.util.List;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.text.Formats;

/** Something that a comparison can vary. */
public enum GridFactor {
    HIDDEN("Hidden nodes"),
    SCALING("Scaling"),
    BETA("Steepness β"),
    ACTIVATION("Activation");

    /** The settings that take a list of values in a comparison. */
    public static final List<Setting<?>> SETTINGS =
            List.of(NetworkRecipe.HIDDEN, DataRecipe.SCALING, NetworkRecipe.BETA, NetworkRecipe.ACTIVATION);

    private final String title;

    GridFactor(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** A setting's value of this factor, as a heading. No two values share one. */
    public String label(GridPoint point) {
        return switch (this) {
            case HIDDEN -> point.hidden() == 0 ? "Linear" : Formats.count(point.hidden(), "node");
            case SCALING -> point.scaling().title();
            case BETA -> "β = " + Formats.exact(point.beta());
            case ACTIVATION -> point.activation().title();
        };
    }
}
