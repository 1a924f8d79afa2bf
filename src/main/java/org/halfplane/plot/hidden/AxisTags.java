package org.halfplane.plot.hidden;

import java.util.HashMap;
import java.util.Map;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/** Draws the axes in their nodes' colours and the labels of the corners, and remembers where each node's tag lies. */
final class AxisTags {
    private final Surface surface;
    private final HiddenSpace space;
    private final int hovered;
    private final Map<Integer, Box> boxes = new HashMap<>();

    AxisTags(Surface surface, HiddenSpace space, int hovered) {
        this.surface = surface;
        this.space = space;
        this.hovered = hovered;
    }

    LineStyle lineStyle(int axis) {
        int node = space.nodes().get(axis);
        return space.hasNodes()
                ? LineStyle.of(surface.palette().ofNode(node), node == hovered ? 5 : 2.5)
                : LineStyle.of(surface.palette().muted(), 2);
    }

    void drawName(int axis, double x, double y) {
        TextStyle type = TextStyle.of(surface.palette().background()).bolded().centred();
        String text = surface.truncate(type, space.axes.get(axis).title(), 160);
        Box box = Box.around(x, y, surface.width(type, text) + 14, 20);
        surface.roundedBox(lineStyle(axis).colour(), box.inset(space.nodes().get(axis) == hovered ? -2 : 0), 5);
        surface.text(type, text, x, y);
        if (space.hasNodes()) {
            boxes.put(space.nodes().get(axis), box);
        }
    }

    /** A corner's on/off code and its rows, centred on a point. */
    void drawCorner(int corner, int rows, double x, double y) {
        TextStyle strong = TextStyle.of(surface.palette().foreground()).bolded();
        TextStyle plain = TextStyle.of(surface.palette().muted());
        String count = rows > 0 ? "  " + Formats.count(rows, "row") : "";
        double digit = surface.width(strong, "0") + 1;
        int digits = space.nodes().size();
        double width = digits * digit + surface.width(plain, count);
        double left = x - width / 2;
        surface.roundedBox(Colours.fade(surface.palette().background(), 0.8), Box.around(x, y, width + 10, 18), 5);
        for (int d = 0; d < digits; d++) {
            TextStyle type = TextStyle.of(lineStyle(d).colour()).bolded().centred();
            surface.text(type, Integer.toString(corner >> d & 1), left + (d + 0.5) * digit, y);
        }
        surface.text(plain, count, left + digits * digit, y);
    }

    /** -1 if no node's tag is there. */
    int nodeAt(double x, double y) {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getValue().contains(x, y))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }
}
