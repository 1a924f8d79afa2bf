package org.halfplane.model.recipe;

import java.util.function.Function;
import java.util.function.Predicate;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * One choice that goes into a model. Its member in files, its option, its word in lessons, its line in the report and
 * its place in the command that reproduces a model all follow from its declaration in {@link DataRecipe} or
 * {@link NetworkRecipe}. A setting is equal only to itself.
 */
public final class Setting<T> {
    private final String key;
    private final String option;
    private final String title;
    private final SettingType<T> type;
    private final T defaultValue;
    private final String help;

    // These are set only by the declaration.
    private String range = "";
    private Predicate<T> isInRange = value -> true;
    private Predicate<Recipe> applies = recipe -> true;
    private @Nullable Function<Recipe, T> valueInOlderFiles;
    private boolean inferred;

    Setting(String key, String option, String title, SettingType<T> type, T defaultValue, String help) {
        this.key = key;
        this.option = option;
        this.title = title;
        this.type = type;
        this.defaultValue = defaultValue;
        this.help = help;
    }

    /** Refuses the values that fail the test. The words follow "must be" in the message. */
    Setting<T> mustBe(String words, Predicate<T> test) {
        range = words;
        isInRange = test;
        return this;
    }

    /** The setting makes no difference to a recipe that fails the test. */
    Setting<T> onlyIf(Predicate<Recipe> test) {
        applies = test;
        return this;
    }

    /** Gives what Halfplane did before it had this setting, where that is not the default. */
    Setting<T> inOlderFiles(Function<Recipe, T> value) {
        valueInOlderFiles = value;
        return this;
    }

    /** Unless the user gives it, the setting is chosen from the table. */
    Setting<T> inferredFromTable() {
        inferred = true;
        return this;
    }

    public boolean isInferred() {
        return inferred;
    }

    /** Its value in a file that lacks it, given the settings that are declared before it. */
    public T valueIfAbsent(Recipe earlier) {
        return valueInOlderFiles == null ? defaultValue : valueInOlderFiles.apply(earlier);
    }

    /** Its name in files and lessons. */
    public String key() {
        return key;
    }

    /** Its name on the command line, with the dashes. */
    public String option() {
        return option;
    }

    public String title() {
        return title;
    }

    public SettingType<T> type() {
        return type;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public String help() {
        return help;
    }

    public boolean appliesTo(Recipe recipe) {
        return applies.test(recipe);
    }

    /** Returns the value, or throws {@link BadInput} if it is out of range. */
    public T checked(T value) {
        if (!isInRange.test(value)) {
            throw new BadInput(title + " must be " + range + ", not " + type.describe(value) + ".");
        }
        return value;
    }

    @Override
    public String toString() {
        return key;
    }
}
