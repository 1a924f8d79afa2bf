package org.halfplane.train.compare;

import org.halfplane.model.Recipe;

/**
 * One contender. Cells whose settings make no difference, such as two β values of a rectifier, share a recipe.
 *
 * @param name "4 nodes, standardised"
 */
public record GridCell(GridPoint point, Recipe recipe, String name) {
    public boolean isLinear() {
        return recipe.hidden() == 0;
    }

    /** Gives a recipe this cell's settings, and leaves the rest. */
    public void applyTo(Recipe.Draft draft) {
        draft.hidden = recipe.hidden();
        draft.scaling = recipe.scaling();
        draft.logged = recipe.logged();
        if (!isLinear()) {
            draft.activation = recipe.activation();
        }
        if (!isLinear() && recipe.activation().hasSteepness()) {
            draft.beta = recipe.beta();
            draft.holdSteepness = recipe.holdSteepness();
        }
    }
}
