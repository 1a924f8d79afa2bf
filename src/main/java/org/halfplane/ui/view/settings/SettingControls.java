package org.halfplane.ui.view.settings;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;
import org.halfplane.ui.view.controls.NumberField.Range;
import org.halfplane.ui.view.controls.SliderField;

/** Makes controls that show a setting and change it. Each takes its title and its id from the setting. */
public record SettingControls(WorkspaceEditor editor) {
    /** The slider spans {@code min} to {@code max}, and the field beside it takes anything in the range. */
    <T extends Number> SliderField slider(
            Setting<T> setting, double min, double max, boolean log, Range range, DoubleFunction<T> convert) {
        SliderField.Action change = (value, isLast) -> editor.drag(
                setting.title(),
                now -> setting.equals(NetworkRecipe.BETA)
                        ? now.withBeta(value)
                        : now.withRecipe(now.recipe().with(setting, convert.apply(value))),
                isLast);
        SliderField slider = new SliderField(setting.key(), setting.title(), min, max, log, range, change);
        editor.watch(now -> now.recipe().get(setting).doubleValue(), slider::show);
        return slider;
    }

    <T extends Number> Node field(Setting<T> setting, Range range, DoubleFunction<T> convert) {
        NumberField field = new NumberField(
                setting.key(), setting.title(), range, value -> editor.set(setting, convert.apply(value)));
        editor.watch(now -> now.recipe().get(setting), value -> {
            double number = value.doubleValue();
            field.show(number, range.whole() ? value.toString() : Formats.number(number, 6));
        });
        return Layouts.labelled(setting.title(), field);
    }

    public CheckBox tick(Setting<Boolean> setting) {
        CheckBox box = Layouts.withId(setting.key(), new CheckBox(setting.title()));
        Buttons.hint(box, setting.help());
        box.setOnAction(event -> editor.set(setting, box.isSelected()));
        editor.watch(now -> now.recipe().get(setting), box::setSelected);
        return box;
    }

    public <T> ComboBox<T> choice(Setting<T> setting, T[] values, Function<T, String> title) {
        var choice = ComboBoxes.of(
                setting.key(), setting.title(), List.of(values), title, value -> editor.set(setting, value));
        editor.watch(now -> now.recipe().get(setting), value -> ComboBoxes.select(choice, value));
        return choice;
    }
}
