package org.halfplane.lesson;

import java.util.Locale;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;

/** Measures the value that a setting had when the model on screen was made. */
record SettingMeasure<T>(Setting<T> setting) implements Measure {
    /** A setting's name in a lesson file. */
    static String wordFor(Setting<?> setting) {
        return setting == NetworkRecipe.HOLD_STEEPNESS ? "hold" : setting.key().replace('_', '-');
    }

    @Override
    public String word() {
        return wordFor(setting);
    }

    @Override
    public String title() {
        return setting.title().toLowerCase(Locale.ROOT);
    }

    @Override
    public MeasureValue of(WindowSnapshot snapshot) {
        Recipe recipe = snapshot.workspace().model().recipe();
        return recipe.get(setting) instanceof Number number
                ? MeasureValue.of(number.doubleValue(), 3)
                : MeasureValue.of(String.join(" ", recipe.words(setting)));
    }
}
