package org.halfplane.train.compare;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** The values to try of each factor, in every combination. A factor with one value is not varied. */
public record ComparisonGrid(
        List<Integer> hidden, List<Double> betas, List<ScalingChoice> scalings, List<Activation> activations) {
    private static final int MOST_CELLS = 400;

    public ComparisonGrid {
        hidden = hidden.stream().distinct().toList();
        betas = betas.stream().distinct().toList();
        scalings = scalings.stream().distinct().toList();
        activations = activations.stream().distinct().toList();
        double cells = (double) hidden.size() * betas.size() * scalings.size() * activations.size();
        if (cells == 0) {
            throw new BadInput("Give at least one value of each setting to compare.");
        } else if (cells > MOST_CELLS) {
            throw new BadInput("The grid has " + Formats.count((long) cells, "cell") + ", past the limit of "
                    + MOST_CELLS + ". Compare fewer values.");
        }
        hidden.forEach(NetworkRecipe.HIDDEN::checked);
        betas.forEach(NetworkRecipe.BETA::checked);
    }

    /** The recipe's own settings, with nothing varied. */
    public static ComparisonGrid of(Recipe recipe) {
        NetworkRecipe own = recipe.network();
        List<ScalingChoice> scaling = List.of(ScalingChoice.of(recipe.data().scaling()));
        return new ComparisonGrid(List.of(own.hidden()), List.of(own.beta()), scaling, List.of(own.activation()));
    }

    boolean varies(GridFactor factor) {
        return 1
                < switch (factor) {
                    case HIDDEN -> hidden.size();
                    case BETA -> betas.size();
                    case SCALING -> scalings.size();
                    case ACTIVATION -> activations.size();
                };
    }

    List<GridPoint> settings() {
        List<GridPoint> settings = new ArrayList<>();
        for (int nodes : hidden) {
            for (ScalingChoice scaling : scalings) {
                for (double beta : betas) {
                    for (Activation activation : activations) {
                        settings.add(new GridPoint(nodes, beta, scaling, activation));
                    }
                }
            }
        }
        return settings;
    }
}
