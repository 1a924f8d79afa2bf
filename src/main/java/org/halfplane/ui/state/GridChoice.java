package org.halfplane.ui.state;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.data.BadInput;
import org.halfplane.data.Labels;
import org.halfplane.data.Words;
import org.halfplane.model.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.train.compare.Factor;
import org.halfplane.train.compare.Grid;
import org.halfplane.train.compare.Preparation;

/** The two factors that the user wants compared, and their values as typed or ticked. */
public final class GridChoice {
    private final ObjectProperty<Factor> across = new SimpleObjectProperty<>(Factor.HIDDEN);
    private final ObjectProperty<Factor> down = new SimpleObjectProperty<>(Factor.SCALING);
    private final StringProperty hidden = new SimpleStringProperty("1, 2, 3, 4, 8");
    private final StringProperty betas = new SimpleStringProperty("1, 5, 20");
    private final Set<Preparation> preparations = EnumSet.of(Preparation.STANDARD, Preparation.MINMAX, Preparation.LOG);
    private final Set<Activation> activations = EnumSet.of(Activation.SIGMOID, Activation.TANH, Activation.RELU);

    public GridChoice() {
        // Choosing the other one's factor swaps the two.
        across.subscribe((was, is) -> down.set(down.get() == is ? was : down.get()));
        down.subscribe((was, is) -> across.set(across.get() == is ? was : across.get()));
    }

    public ObjectProperty<Factor> acrossProperty() {
        return across;
    }

    public ObjectProperty<Factor> downProperty() {
        return down;
    }

    public StringProperty hiddenProperty() {
        return hidden;
    }

    public StringProperty betasProperty() {
        return betas;
    }

    /** Change it in place. */
    public Set<Preparation> preparations() {
        return preparations;
    }

    /** Change it in place. */
    public Set<Activation> activations() {
        return activations;
    }

    /** With the other two factors as the recipe has them. Throws {@link BadInput} if a value will not do. */
    Grid grid(Recipe recipe) {
        Grid own = Grid.of(recipe);
        Grid grid = new Grid(
                has(Factor.HIDDEN) ? counts() : own.hidden(),
                has(Factor.BETA) ? numbers(betas.get()) : own.betas(),
                has(Factor.SCALING) ? List.copyOf(preparations) : own.preparations(),
                has(Factor.ACTIVATION) ? List.copyOf(activations) : own.activations());
        if (grid.hidden().contains(0)) {
            throw new BadInput(
                    "With no hidden nodes there is only the linear model. Add a node, or compare node counts.");
        } else if (has(Factor.BETA) && grid.activations().stream().noneMatch(Activation::hasSteepness)) {
            throw new BadInput("Steepness β applies only to sigmoid and tanh. Choose one of them to compare it.");
        }
        return grid;
    }

    private boolean has(Factor factor) {
        return across.get() == factor || down.get() == factor;
    }

    /** Without 0, since the linear model is always there. */
    private List<Integer> counts() {
        return numbers(hidden.get()).stream()
                .map(count -> {
                    if (count != Math.rint(count)) {
                        throw new BadInput("A count of nodes must be a whole number, not " + Words.exact(count) + ".");
                    }
                    return count.intValue();
                })
                .filter(count -> count != 0)
                .toList();
    }

    private static List<Double> numbers(String typed) {
        return Arrays.stream(typed.split("[,;\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> {
                    if (Double.isNaN(Labels.number(word))) {
                        throw new BadInput(Words.quoted(word) + " is not a number. Type a list such as 1, 2, 4.");
                    }
                    return Labels.number(word);
                })
                .sorted()
                .toList();
    }
}
