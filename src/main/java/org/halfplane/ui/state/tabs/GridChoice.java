package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;
import org.halfplane.train.compare.ComparisonGrid;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.train.compare.ScalingChoice;

/** The two factors that the user wants compared, and their values as typed or ticked. */
public final class GridChoice {
    private final ObjectProperty<GridFactor> across = new SimpleObjectProperty<>(GridFactor.HIDDEN);
    private final ObjectProperty<GridFactor> down = new SimpleObjectProperty<>(GridFactor.SCALING);
    private final StringProperty hidden = new SimpleStringProperty("1, 2, 3, 4, 8");
    private final StringProperty betas = new SimpleStringProperty("1, 5, 20");
    private final Set<ScalingChoice> scalings =
            EnumSet.of(ScalingChoice.STANDARD, ScalingChoice.MINMAX, ScalingChoice.LOG);
    private final Set<Activation> activations = EnumSet.of(Activation.SIGMOID, Activation.TANH, Activation.RELU);

    public GridChoice() {
        // Choosing the factor that the other side has swaps the two.
        across.subscribe((was, is) -> down.set(down.get() == is ? was : down.get()));
        down.subscribe((was, is) -> across.set(across.get() == is ? was : across.get()));
    }

    public ObjectProperty<GridFactor> acrossProperty() {
        return across;
    }

    public ObjectProperty<GridFactor> downProperty() {
        return down;
    }

    public StringProperty hiddenProperty() {
        return hidden;
    }

    public StringProperty betasProperty() {
        return betas;
    }

    /** The ticked values. Callers change the set directly. */
    public Set<ScalingChoice> scalings() {
        return scalings;
    }

    /** The ticked values. Callers change the set directly. */
    public Set<Activation> activations() {
        return activations;
    }

    /** The factors that are not compared come from the recipe. Throws {@link BadInput} for an invalid value. */
    ComparisonGrid grid(Recipe recipe) {
        ComparisonGrid own = ComparisonGrid.of(recipe);
        ComparisonGrid grid = new ComparisonGrid(
                has(GridFactor.HIDDEN) ? counts() : own.hidden(),
                has(GridFactor.BETA) ? numbers(betas.get()) : own.betas(),
                has(GridFactor.SCALING) ? List.copyOf(scalings) : own.scalings(),
                has(GridFactor.ACTIVATION) ? List.copyOf(activations) : own.activations());
        if (grid.hidden().contains(0)) {
            throw new BadInput(
                    "With no hidden nodes there is only the linear model. Add a node, or compare node counts.");
        } else if (has(GridFactor.BETA) && grid.activations().stream().noneMatch(Activation::hasSteepness)) {
            throw new BadInput("Steepness β applies only to sigmoid and tanh. Choose one of them to compare it.");
        }
        return grid;
    }

    private boolean has(GridFactor factor) {
        return across.get() == factor || down.get() == factor;
    }

    /** The node counts, without 0: the linear model is always compared. */
    private List<Integer> counts() {
        List<Integer> counts = new ArrayList<>();
        for (double count : numbers(hidden.get())) {
            if (count != Math.rint(count)) {
                throw new BadInput("A count of nodes must be a whole number, not " + Formats.exact(count) + ".");
            } else if (count != 0) {
                counts.add((int) count);
            }
        }
        return List.copyOf(counts);
    }

    private static List<Double> numbers(String typed) {
        return TypedNumber.parseList(typed).stream().sorted().toList();
    }
}
