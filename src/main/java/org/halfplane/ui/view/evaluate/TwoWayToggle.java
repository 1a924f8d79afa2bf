package org.halfplane.ui.view.evaluate;

import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** A pair of joined buttons, of which exactly one is down. */
final class TwoWayToggle {
    private TwoWayToggle() {}

    /** The first is down while the property is true. Their ids are {@code id}-first and {@code id}-second. */
    static SegmentedButton of(String id, String firstTitle, String secondTitle, BooleanProperty isFirst) {
        ToggleButton first = new ToggleButton(firstTitle);
        ToggleButton second = new ToggleButton(secondTitle);
        first.setId(id + "-first");
        second.setId(id + "-second");
        SegmentedButton pair = new SegmentedButton(first, second);
        pair.setMinWidth(Region.USE_PREF_SIZE);
        pair.getToggleGroup().selectedToggleProperty().subscribe((was, is) -> {
            if (is == null) {
                was.setSelected(true);
            } else {
                isFirst.set(is.equals(first));
            }
        });
        isFirst.subscribe(on -> (on ? first : second).setSelected(true));
        return pair;
    }
}
