package org.halfplane.ui.view.parts;

import atlantafx.base.theme.Styles;
import java.util.function.DoubleConsumer;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;

/** A number that is typed. It takes effect on Enter or on leaving the field; one out of range is explained beside it. */
public final class NumberField extends TextField {
    public record Range(double min, double max, boolean whole) {
        public static final Range ANY = new Range(-1e30, 1e30, false);
        public static final Range SEED = new Range(0, 1e15, true);

        boolean holds(double value) {
            return value >= min && value <= max && (!whole || value == Math.rint(value));
        }

        String wanted() {
            return "Type a " + (whole ? "whole " : "") + "number"
                    + (equals(ANY) ? "" : " from " + Formats.number(min, 6) + " to " + Formats.number(max, 6));
        }
    }

    private final Range range;
    private final DoubleConsumer action;
    private final ContextMenu complaint = new ContextMenu();
    private double value = Double.NaN;
    private String shown = "";

    /** The action hears only the user. */
    public NumberField(String id, String name, Range range, DoubleConsumer action) {
        this.range = range;
        this.action = action;
        setId(id);
        setAccessibleText(name);
        getStyleClass().add("number");
        setAlignment(Pos.CENTER_RIGHT);
        setOnAction(event -> commit());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && isEdited()) {
                setText(shown);
                event.consume();
            }
        });
        textProperty().subscribe(text -> {
            pseudoClassStateChanged(Styles.STATE_DANGER, false);
            complaint.hide();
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

    /** What the user is in the middle of typing is left alone. */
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
            complain(String.valueOf(e.getMessage()));
            return;
        }
        if (range.holds(typed)) {
            value = typed;
            shown = getText();
            action.accept(typed);
        } else {
            complain(range.wanted());
        }
    }

    private void complain(String message) {
        if (isFocused()) {
            pseudoClassStateChanged(Styles.STATE_DANGER, true);
            complaint.getItems().setAll(Buttons.item(message, this::selectAll));
            complaint.show(this, Side.BOTTOM, 0, 2);
        }
    }
}
