package org.halfplane.io.project;

import java.util.List;
import java.util.Map;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** A recipe in a model's or a project's file: one member for each setting. */
final class RecipeJson {
    private RecipeJson() {}

    static Object of(Recipe recipe) {
        Map<String, @Nullable Object> object = Json.object();
        Recipe.SETTINGS.forEach(setting -> object.put(setting.key(), json(recipe, setting)));
        return object;
    }

    private static <T> @Nullable Object json(Recipe recipe, Setting<T> setting) {
        return setting.type().toJson(recipe.get(setting));
    }

    /** A setting that the file lacks, because it is older than that setting, has the value that it had then. */
    static Recipe read(JsonField object) {
        Recipe recipe = Recipe.DEFAULT;
        for (Setting<?> setting : Recipe.SETTINGS) {
            JsonField member = object.get(setting.key());
            recipe = read(member, setting, recipe);
        }
        return recipe;
    }

    private static <T> Recipe read(JsonField member, Setting<T> setting, Recipe recipe) {
        if (!member.isPresent()) {
            return recipe.with(setting, setting.valueIfAbsent(recipe));
        }
        List<String> texts =
                setting.defaultValue() instanceof List ? member.each(RecipeJson::text) : List.of(text(member));
        try {
            return recipe.with(setting, setting.type().fromJson(texts));
        } catch (BadInput refused) {
            throw new BadInput(Formats.quoted(member.path()) + " is wrong. " + refused.getMessage(), refused);
        }
    }

    private static String text(JsonField field) {
        Object value = field.value();
        return value instanceof Number || value instanceof Boolean ? value.toString() : field.text();
    }
}
