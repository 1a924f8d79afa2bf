package org.halfplane.lesson;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.recipe.Recipe;

/** Something that a lesson can print and make claims about. */
public sealed interface Measure permits ModelMeasure, SettingMeasure {
    /** Its name in a lesson file. */
    String word();

    /** Shown under its value in the panel. */
    String title();

    MeasureValue of(WindowSnapshot moment);

    /** Of two with one name, such as β, the model's measure is meant and not the setting. */
    static Measure named(String word) {
        List<Measure> all = new ArrayList<>(List.of(ModelMeasure.values()));
        Recipe.SETTINGS.forEach(setting -> all.add(new SettingMeasure<>(setting)));
        WordReader reader = new WordReader(word);
        return reader.end(reader.oneOf(all, Measure::word));
    }
}
