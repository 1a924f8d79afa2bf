package org.halfplane.io.project;

import java.util.Map;
import org.halfplane.data.Limits;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.model.Descent;
import org.halfplane.model.Recipe;
import org.halfplane.model.Scaling;
import org.halfplane.net.Activation;
import org.jspecify.annotations.Nullable;

/** A recipe in a model's or a project's file. */
final class RecipeJson {
    private RecipeJson() {}

    static Object of(Recipe recipe) {
        Map<String, @Nullable Object> object = Json.object();
        object.put("targets", recipe.targets());
        object.put("task", Json.word(recipe.task()));
        object.put("inputs", recipe.inputs());
        object.put("logged", recipe.logged());
        object.put("categories", recipe.categories());
        object.put("weight", recipe.weight());
        object.put("group", recipe.group());
        object.put("signal", recipe.signal());
        object.put("filter", recipe.filter());
        object.put("excluded_rows", recipe.excluded());
        object.put("holdout", recipe.holdout());
        object.put("scaling", Json.word(recipe.scaling()));
        object.put("hidden", recipe.hidden());
        object.put("beta", recipe.beta());
        object.put("hold_steepness", recipe.holdSteepness());
        object.put("activation", Json.word(recipe.activation()));
        object.put("method", Json.word(recipe.method()));
        object.put("rate", recipe.descent().rate());
        object.put("momentum", recipe.descent().momentum());
        object.put("batch", recipe.descent().batch());
        object.put("decay", recipe.descent().decay());
        object.put("epochs", recipe.descent().epochs());
        object.put("seed", recipe.seed());
        return object;
    }

    static Recipe read(JsonField field) {
        return Recipe.DEFAULT.with(r -> {
            r.targets = field.get("targets").texts();
            r.task = field.get("task").oneOf(Recipe.Task.values());
            r.inputs = field.get("inputs").texts();
            r.logged = field.get("logged").texts();
            r.categories = field.get("categories").texts();
            r.weight = field.get("weight").textOrNull();
            r.group = field.get("group").textOrNull();
            r.signal = field.get("signal").textOrNull();
            r.filter = field.get("filter").text();
            r.excluded = field.get("excluded_rows").each(row -> row.whole(0, Limits.ROWS));
            r.holdout = field.get("holdout").number();
            r.scaling = field.get("scaling").oneOf(Scaling.values());
            r.hidden = field.get("hidden").whole(0, Limits.HIDDEN_NODES);
            r.beta = field.get("beta").number();
            r.holdSteepness = field.get("hold_steepness").flag();
            r.activation = field.get("activation").oneOf(Activation.values());
            r.method = field.get("method").oneOf(Recipe.Method.values());
            r.descent = new Descent(
                    field.get("rate").number(),
                    field.get("momentum").number(),
                    field.get("batch").whole(1, Integer.MAX_VALUE),
                    field.get("decay").number(),
                    field.get("epochs").whole(1, Integer.MAX_VALUE));
            r.seed = field.get("seed").whole();
        });
    }
}
