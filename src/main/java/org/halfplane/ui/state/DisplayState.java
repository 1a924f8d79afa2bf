package org.halfplane.ui.state;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.halfplane.lesson.ActionTarget.Tab;
import org.halfplane.plot.Palette;

/**
 * How the window looks, which is not part of the saved work.
 *
 * @param presenting whether type is large, and only the plot and the {@code presentedParts} are shown
 */
public record DisplayState(
        ObjectProperty<Palette> palette,
        ObjectProperty<Tab> tab,
        BooleanProperty presenting,
        ObservableSet<Part> presentedParts) {

    /** The parts of the window that a presenter can keep. */
    public enum Part {
        DATA("Data"),
        NODES("Hidden nodes"),
        STEEPNESS("Steepness β"),
        ACTIVATION("Activation"),
        TRAINING("Training settings"),
        TABS("Tabs"),
        TOOLS("Layers and tools"),
        LOSS("Loss curves"),
        DIAGRAM("Network diagram"),
        INEQUALITIES("Inequalities"),
        RULE("Rule"),
        SCORES("Scores");

        private final String title;

        Part(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private static final double PRESENTING_ZOOM = 1.5;

    DisplayState() {
        this(
                new SimpleObjectProperty<>(Palette.LIGHT),
                new SimpleObjectProperty<>(Tab.REGIONS),
                new SimpleBooleanProperty(),
                FXCollections.observableSet(EnumSet.of(Part.NODES, Part.STEEPNESS)));
    }

    /** True unless the window is presenting without any of these parts. */
    public BooleanBinding shows(Part... parts) {
        Callable<Boolean> isShown = () -> !presenting.get() || !Collections.disjoint(presentedParts, List.of(parts));
        return Bindings.createBooleanBinding(isShown, presenting, presentedParts);
    }

    public void swapPalette() {
        palette.set(palette.get() == Palette.DARK ? Palette.LIGHT : Palette.DARK);
    }

    public void togglePresenting() {
        presenting.set(!presenting.get());
    }

    /** How much larger than usual type and figures are. */
    public double zoom() {
        return presenting.get() ? PRESENTING_ZOOM : 1;
    }
}
