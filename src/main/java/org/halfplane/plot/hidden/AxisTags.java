package org.halfplane.plot.hidden;

import java.util.Map;
import org.halfplane.plot.Box;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.text.Formats;

/** Labels a hidden space's axes and corners. {@code boxes} collects where each node's tag was drawn. */
record AxisTags(Surface surface, HiddenSpace space, int hovered, Map<Integer, Box> boxes) {

    LineStyle lineStyle(int axis) {
        int node = space.nodes().get(axis);
        return space.hasNodes()
                ? LineStyle.of(surface.palette().ofNode(node), node == hovered ? 5 : 2.5)
                : LineStyle.of(surface.palette().muted(), 2);
    }

    void drawName(int axis, double x, double y) {
        TextStyle style = TextStyle.of(surface.palette().background()).bolded().centred();
        String text = surface.truncate(style, space.axes.get(axis).title(), 160);
        Box box = Box.around(x, y, surface.width(style, text) + 14, 20);
        surface.roundedBox(lineStyle(axis).colour(), box.inset(space.nodes().get(axis) == hovered ? -2 : 0), 5);
        surface.text(style, text, x, y);
        if (space.hasNodes()) {
            boxes.put(space.nodes().get(axis), box);
        }
    }

    /** Draws a corner's on/off code and its count of rows, centred on a point. */
    void drawCorner(int corner, int rows, double x, double y) {
        TextStyle bold = surface.plainText().bolded();
        TextStyle plain = surface.mutedText();
        String count = rows > 0 ? "  " + Formats.count(rows, "row") : "";
        double digit = surface.width(bold, "0") + 1;
        int digits = space.nodes().size();
        double width = digits * digit + surface.width(plain, count);
        double left = x - width / 2;
        surface.labelBackground(0.8, Box.around(x, y, width + 10, 18), 5);
        for (int d = 0; d < digits; d++) {
            TextStyle style = TextStyle.of(lineStyle(d).colour()).bolded().centred();
            surface.text(style, Integer.toString(corner >> d & 1), left + (d + 0.5) * digit, y);
        }
        surface.text(plain, count, left + digits * digit, y);
    }

    /** The node whose tag is at this point, or -1. */
    int nodeAt(double x, double y) {
        var hits = boxes.entrySet().stream().filter(tag -> tag.getValue().contains(x, y));
        return hits.map(Map.Entry::getKey).findFirst().orElse(-1);
    }
}
