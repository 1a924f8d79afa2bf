package org.halfplane.io.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** How the regions were looked at, in a project's file. */
final class ViewJson {
    private ViewJson() {}

    static Object of(ViewSettings view) {
        ViewSettings.Zoom zoom = view.zoom();
        Map<String, @Nullable Object> object = Json.object("x", view.x(), "y", view.y(), "chosen", view.chosen());
        object.put("zoom", zoom == null ? null : List.of(zoom.left(), zoom.right(), zoom.bottom(), zoom.top()));
        object.put("held", new TreeMap<>(view.held()));
        object.put("answer", view.answer());
        object.put("layers", view.layers().stream().sorted().map(Formats::word).toList());
        return object;
    }

    static ViewSettings read(JsonField field) {
        Map<String, Double> held = new HashMap<>();
        for (Object name : field.get("held").members().keySet()) {
            held.put((String) name, field.get("held").get((String) name).number());
        }
        return new ViewSettings(
                field.get("x").text(),
                field.get("y").text(),
                field.get("chosen").flag(),
                field.get("zoom").isPresent() ? zoom(field.get("zoom")) : null,
                held,
                field.get("answer").whole(0, Integer.MAX_VALUE),
                Set.copyOf(field.get("layers").each(layer -> layer.oneOf(ViewSettings.Layer.values()))));
    }

    private static ViewSettings.Zoom zoom(JsonField field) {
        List<Double> edges = field.each(JsonField::number);
        if (edges.size() != 4 || edges.get(0) >= edges.get(1) || edges.get(2) >= edges.get(3)) {
            throw field.mustBe("left, right, bottom and top");
        }
        return new ViewSettings.Zoom(edges.get(0), edges.get(1), edges.get(2), edges.get(3));
    }
}
