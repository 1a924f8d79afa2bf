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

/** The two factors that the user wants compared, and their values as typed or ticked. Views change them directly. */
public record GridChoice(
        ObjectProperty<GridFactor> across,
        ObjectProperty<GridFactor> down,
        StringProperty hidden,
        StringProperty betas,
        Set<ScalingChoice> scalings,
        Set<Activation> activations) {
    GridChoice() {
        this(
                new SimpleObjectProperty<>(GridFactor.HIDDEN),
                new SimpleObjectProperty<>(GridFactor.SCALING),
                new SimpleStringProperty("1, 2, 3, 4, 8"),
                new SimpleStringProperty("1, 5, 20"),
                EnumSet.of(ScalingChoice.STANDARD, ScalingChoice.MINMAX, ScalingChoice.LOG),
                EnumSet.of(Activation.SIGMOID, Activation.TANH, Activation.RELU));
        // Choosing the factor that the other side has swaps the two.
        across.subscribe((was, is) -> down.set(down.get() == is ? was : down.get()));
        down.subscribe((was, is) -> across.set(across.get() == is ? was : across.get()));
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
