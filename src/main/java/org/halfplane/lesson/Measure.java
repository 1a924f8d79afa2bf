package org.halfplane.lesson;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.recipe.Recipe;

/** A quantity, such as the loss, that a lesson can print and make claims about. */
public sealed interface Measure permits ModelMeasure, SettingMeasure {
    /** Its name in a lesson file. */
    String word();

    /** The caption under its value in the lesson panel. */
    String title();

    MeasureValue of(WindowSnapshot snapshot);

    /** Finds a measure by name. If a model measure and a setting share the name, as β does, the measure wins. */
    static Measure named(String word) {
        List<Measure> all = new ArrayList<>(List.of(ModelMeasure.values()));
        Recipe.SETTINGS.forEach(setting -> all.add(new SettingMeasure<>(setting)));
        WordReader reader = new WordReader(word);
        return reader.end(reader.oneOf(all, Measure::word));
    }
}
