package org.halfplane.train.compare;

import java.util.List;
import java.util.stream.Stream;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;

/**
 * One set of settings that is compared. Cells whose settings make no difference, such as two β values of a rectifier, share a recipe.
 *
 * @param name "4 nodes, standardised"
 */
public record GridCell(GridPoint point, Recipe recipe, String name) {
    /** The settings in which the cells of one comparison can differ. */
    public static final List<Setting<?>> VARIED = Stream.concat(
                    GridFactor.SETTINGS.stream(), Stream.of(NetworkRecipe.HOLD_STEEPNESS, DataRecipe.LOGGED))
            .toList();

    public boolean isLinear() {
        return recipe.network().hidden() == 0;
    }

    /** Gives a recipe those of this cell's settings that make a difference to it, and leaves the rest. */
    public Recipe applyTo(Recipe other) {
        Stream<Setting<?>> relevant = VARIED.stream().filter(setting -> setting.appliesTo(recipe));
        return other.copying(recipe, relevant.toList());
    }
}
