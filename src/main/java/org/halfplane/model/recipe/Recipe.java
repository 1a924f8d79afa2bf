package org.halfplane.model.recipe;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every choice that goes into a model. With the table, it gives the same model again. */
public record Recipe(DataRecipe data, NetworkRecipe network) {
    public static final List<Setting<?>> SETTINGS = Stream.concat(
                    DataRecipe.SETTINGS.stream(), NetworkRecipe.SETTINGS.stream())
            .toList();
    public static final Recipe DEFAULT = new Recipe(
            new DataRecipe(SettingValues.defaults(DataRecipe.SETTINGS)),
            new NetworkRecipe(SettingValues.defaults(NetworkRecipe.SETTINGS)));

    /** The seed of everything in a fit but the split. The first start's is the recipe's own seed. */
    public long startSeed() {
        return data.seed() + (get(NetworkRecipe.START) - 1) * 0x9E3779B97F4A7C15L;
    }

    public <T> T get(Setting<T> setting) {
        return (data.values().has(setting) ? data.values() : network.values()).get(setting);
    }

    /** Throws {@link BadInput} if the value is out of the setting's range. */
    public <T> Recipe with(Setting<T> setting, T value) {
        return data.values().has(setting)
                ? new Recipe(new DataRecipe(data.values().with(setting, value)), network)
                : new Recipe(data, new NetworkRecipe(network.values().with(setting, value)));
    }

    /** With the other recipe's values of these settings. */
    public Recipe copying(Recipe other, List<? extends Setting<?>> settings) {
        Recipe changed = this;
        for (Setting<?> setting : settings) {
            changed = changed.copying(other, setting);
        }
        return changed;
    }

    public <T> Recipe copying(Recipe other, Setting<T> setting) {
        return with(setting, other.get(setting));
    }

    /** The setting's value as a command or a lesson writes it. */
    public <T> List<String> words(Setting<T> setting) {
        return setting.type().words(get(setting));
    }

    public <T> Recipe withWords(Setting<T> setting, List<String> words) {
        return with(setting, setting.type().parse(words));
    }

    /** With each setting that names columns changed to the names that the function gives for its own. */
    public Recipe withColumns(UnaryOperator<List<String>> rename) {
        Recipe changed = this;
        for (Setting<?> setting : SETTINGS) {
            changed =
                    setting.type().namesColumns() ? changed.withWords(setting, rename.apply(words(setting))) : changed;
        }
        return changed;
    }
}
