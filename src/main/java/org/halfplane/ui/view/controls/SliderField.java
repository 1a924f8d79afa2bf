package org.halfplane.ui.view.controls;

import java.math.BigDecimal;
import java.math.MathContext;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;

/** A titled number with a slider for its usual span and a field for any other value. */
public final class SliderField extends VBox {
    /** Runs when the user changes the value. During a drag {@code isLast} is false, until the thumb is released. */
    public interface Action {
        void accept(double value, boolean isLast);
    }

    private final Slider slider;
    private final NumberField field;
    private final boolean log;
    private boolean setByProgram;

    /** The slider spans {@code min} to {@code max}, evenly or on a logarithmic scale. Its id is {@code id}-slider. */
    public SliderField(
            String id, String title, double min, double max, boolean log, NumberField.Range range, Action action) {
        this.log = log;
        getStyleClass().add("slider-field");
        setId(id);
        slider = Layouts.withId(id + "-slider", new Slider(position(min), position(max), position(min)));
        slider.setAccessibleText(title);
        slider.setBlockIncrement(range.whole() && !log ? 1 : (slider.getMax() - slider.getMin()) / 40);
        field = new NumberField(id + "-field", title, range, typed -> {
            show(typed);
            action.accept(typed, true);
        });
        slider.valueProperty().subscribe((was, is) -> {
            double exact = log ? Math.exp(is.doubleValue()) : is.doubleValue();
            double rounded =
                    new BigDecimal(exact).round(new MathContext(log ? 2 : 3)).doubleValue();
            double value = range.whole() ? Math.rint(rounded) : rounded;
            if (!setByProgram && value != field.value()) {
                field.show(value);
                action.accept(value, !slider.isValueChanging());
            }
        });
        slider.valueChangingProperty().subscribe((was, is) -> {
            if (!is) {
                action.accept(field.value(), true);
            }
        });
        getChildren().addAll(Layouts.labelled(title, field), slider);
    }

    public double value() {
        return field.value();
    }

    public void show(double value) {
        field.show(value);
        if (!slider.isValueChanging()) {
            setByProgram = true;
            slider.setValue(position(value));
            setByProgram = false;
        }
    }

    private double position(double value) {
        return log ? Math.log(value) : value;
    }
}
