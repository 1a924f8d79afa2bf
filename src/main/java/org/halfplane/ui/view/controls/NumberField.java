package org.halfplane.ui.view.controls;

import atlantafx.base.theme.Styles;
import java.util.function.DoubleConsumer;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;

/** A number that is typed. It takes effect on Enter or on leaving the field; an invalid one gets a message below it. */
public final class NumberField extends TextField {
    public record Range(double min, double max, boolean whole) {
        public static final Range ANY = new Range(-1e30, 1e30, false);
        public static final Range SEED = new Range(0, 1e15, true);

        boolean accepts(double value) {
            return value >= min && value <= max && (!whole || value == Math.rint(value));
        }

        String requirement() {
            return "Type a " + (whole ? "whole " : "") + "number"
                    + (equals(ANY) ? "" : " from " + Formats.number(min, 6) + " to " + Formats.number(max, 6));
        }
    }

    private final Range range;
    private final DoubleConsumer action;
    private final ContextMenu errorPopup = new ContextMenu();
    private double value = Double.NaN;
    private String shown = "";

    /** The action runs only when the user enters a value. */
    public NumberField(String id, String name, Range range, DoubleConsumer action) {
        this.range = range;
        this.action = action;
        setId(id);
        setAccessibleText(name);
        getStyleClass().add("number");

        setOnAction(event -> commit());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && isEdited()) {
                setText(shown);
                event.consume();
            }
        });
        textProperty().subscribe(text -> {
            pseudoClassStateChanged(Styles.STATE_DANGER, false);
            errorPopup.hide();
        });
        focusedProperty().subscribe((was, is) -> {
            if (!is) {
                commit();
                setText(shown);
            }
        });
    }

    public double value() {
        return value;
    }

    public void show(double number) {
        show(number, Formats.number(number, 6));
    }

    /** Does not run the action, and does not disturb text that the user is still typing. */
    public void show(double number, String text) {
        boolean typing = isFocused() && isEdited();
        value = number;
        shown = text;
        if (!typing) {
            setText(text);
        }
    }

    boolean isEdited() {
        return !getText().equals(shown);
    }

    private void commit() {
        if (!isEdited()) {
            return;
        }
        double typed;
        try {
            typed = range.whole() ? TypedNumber.parseCount(getText()) : TypedNumber.parse(getText());
        } catch (BadInput e) {
            showError(String.valueOf(e.getMessage()));
            return;
        }
        if (range.accepts(typed)) {
            value = typed;
            shown = getText();
            action.accept(typed);
        } else {
            showError(range.requirement());
        }
    }

    private void showError(String message) {
        if (isFocused()) {
            pseudoClassStateChanged(Styles.STATE_DANGER, true);
            errorPopup.getItems().setAll(Buttons.item(message, this::selectAll));
            errorPopup.show(this, Side.BOTTOM, 0, 2);
        }
    }
}
