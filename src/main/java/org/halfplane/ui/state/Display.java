package org.halfplane.ui.state;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.halfplane.plot.Palette;

/** How the window looks, whatever it holds. */
public final class Display {
    private static final double PRESENTING_ZOOM = 1.5;

    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);
    private final BooleanProperty presenting = new SimpleBooleanProperty();

    /** Light or dark. */
    public ObjectProperty<Palette> paletteProperty() {
        return palette;
    }

    /** Large type, and only the plot and the chosen controls. */
    public BooleanProperty presentingProperty() {
        return presenting;
    }

    /** How much larger than usual type and figures are. */
    public double zoom() {
        return presenting.get() ? PRESENTING_ZOOM : 1;
    }
}
