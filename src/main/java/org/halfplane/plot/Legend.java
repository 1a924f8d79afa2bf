package org.halfplane.plot;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.text.Formats;

/** Explains a figure's markers and lines, in right-aligned rows. */
public final class Legend {
    private static final double ROW = 20;
    private static final double GAP = 14;
    private static final int MOST_ROWS = 3;

    private interface Key {
        void draw(double x, double y);
    }

    private record Entry(String text, double keyWidth, Key key) {}

    private final Surface surface;
    private final TextStyle style;
    private final List<Entry> entries = new ArrayList<>();

    public Legend(Surface surface) {
        this.surface = surface;
        style = surface.mutedText().sized(12.5);
    }

    public Legend classes(List<String> names) {
        for (int k = 0; k < names.size(); k++) {
            marker(Marker.ofClass(k), surface.palette().ofClass(k), names.get(k));
        }
        return this;
    }

    public Legend marker(Marker marker, int colour, String text) {
        double radius = marker.isHollow() ? 5.2 : 4.2;
        return add(text, 10, (x, y) -> surface.fill(colour, marker.at(x + 5, y, radius)));
    }

    public Legend line(LineStyle stroke, String text) {
        return add(text, 18, (x, y) -> surface.line(stroke, x, y, x + 18, y));
    }

    /** Adds the palette's colour scale, labelled with the values at its two ends. */
    public Legend colourScale(String name, String low, String high) {
        add(name + "  " + low, 0, (x, y) -> {});
        return add(high, 100, (x, y) -> {
            for (int i = 0; i < 36; i++) {
                surface.fill(
                        surface.palette().valueColour(i / 35.0), surface.snap(new Box(x - 8 + 3 * i, y - 5, 3, 10)));
            }
        });
    }

    private Legend add(String text, double keyWidth, Key key) {
        entries.add(new Entry(surface.truncate(style, text, 240), keyWidth, key));
        return this;
    }

    /** Draws along the top of the area, and returns what is left of it. */
    public Box draw(Box area) {
        List<List<Entry>> rows = new ArrayList<>();
        double room = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (rows.size() == MOST_ROWS && room < width(entry) + 90 && i < entries.size() - 1) {
                rows.get(MOST_ROWS - 1)
                        .add(new Entry("and " + Formats.count(entries.size() - i) + " more", 0, (x, y) -> {}));
                break;
            }
            if (room < width(entry)) {
                rows.add(new ArrayList<>());
                room = area.width();
            }
            rows.get(rows.size() - 1).add(entry);
            room -= width(entry);
        }
        double y = area.top() + ROW / 2;
        for (List<Entry> row : rows) {
            double x = area.right() - row.stream().mapToDouble(this::width).sum();
            for (Entry entry : row) {
                entry.key().draw(x, y);
                surface.text(style, entry.text(), x + entry.keyWidth() + 5, y);
                x += width(entry);
            }
            y += ROW;
        }
        return area.inset(rows.size() * ROW, 0, 0, 0);
    }

    private double width(Entry entry) {
        return entry.keyWidth() + 5 + surface.width(style, entry.text()) + GAP;
    }
}
