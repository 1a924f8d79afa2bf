package org.halfplane.io;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.halfplane.model.Category;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.plot.View;
import org.jspecify.annotations.Nullable;

/** How the regions were looked at, in a project's file. */
final class ViewJson {
    private ViewJson() {}

    static Object of(View view) {
        View.Zoom zoom = view.zoom();
        Map<String, @Nullable Object> object = Json.object("x", view.x(), "y", view.y(), "chosen", view.chosen());
        object.put("zoom", zoom == null ? null : List.of(zoom.left(), zoom.right(), zoom.bottom(), zoom.top()));
        object.put("held", new TreeMap<>(view.held()));
        object.put("answer", view.answer());
        object.put("layers", view.layers().stream().sorted().map(Json::word).toList());
        return object;
    }

    static View read(Field field, Model model) {
        Map<String, Double> held = new HashMap<>();
        for (Input input : model.encoding().inputs()) {
            Field value = field.get("held").get(input.name());
            if (value.isPresent()) {
                held.put(input.name(), input instanceof Category ? value.whole(0, input.width() - 1) : value.number());
            }
        }
        View view = new View(
                field.get("x").text(),
                field.get("y").text(),
                field.get("chosen").flag(),
                field.get("zoom").isPresent() ? zoom(field.get("zoom")) : null,
                held,
                field.get("answer").whole(0, model.target().names().size() - 1),
                Set.copyOf(field.get("layers").each(layer -> layer.oneOf(View.Layer.values()))));
        if (!view.suits(model)) {
            throw field.mustBe("on the model's inputs");
        }
        return view;
    }

    private static View.Zoom zoom(Field field) {
        List<Double> edges = field.each(Field::number);
        if (edges.size() != 4 || edges.get(0) >= edges.get(1) || edges.get(2) >= edges.get(3)) {
            throw field.mustBe("left, right, bottom and top");
        }
        return new View.Zoom(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    }
}
