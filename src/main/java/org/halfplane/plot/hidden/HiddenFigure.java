package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.NumericVariable;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Legend;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Marker;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/**
 * A hidden space with its legend and caption.
 *
 * @param hovered the node whose axis stands out, or -1
 * @param selected the table's row that is marked, or -1
 */
public record HiddenFigure(HiddenSpace space, CubeRotation rotation, int hovered, int selected)
        implements Figure<HiddenFigure.Layout> {
    /** Where the rows and the nodes' tags came to lie. */
    public static final class Layout {
        private final RowMarkers markers;
        private final AxisTags tags;

        private Layout(RowMarkers markers, AxisTags tags) {
            this.markers = markers;
            this.tags = tags;
        }

        /** -1 if there is none. */
        public int rowAt(double x, double y) {
            return markers.rowAt(x, y);
        }

        /** -1 if there is none. */
        public int nodeAt(double x, double y) {
            return tags.nodeAt(x, y);
        }
    }

    @Override
    public Layout draw(Surface surface) {

        Box area = drawCaption(surface, legend(surface).draw(surface.area().inset(0, 0, 0, 8)));
        AxisTags tags = new AxisTags(surface, space, hovered);
        RowMarkers dots = space.nodes().size() == 3
                ? new CubePainter(surface, area, space, rotation).draw(tags)
                : new SquarePainter(surface, area, space).draw(tags);
        dots.drawSelection(surface, selected);
        return new Layout(dots, tags);
    }

    private Legend legend(Surface surface) {
        Legend legend = new Legend(surface);
        NumericVariable target = space.target();
        if (target != null) {
            return space.colourRange.addTo(legend, target);
        }
        return legend.classes(space.model.target().names())
                .marker(Marker.RING, surface.palette().foreground(), "misclassified")
                .line(LineStyle.of(surface.palette().foreground(), 2), "output’s boundary");
    }

    /** Draws along the bottom of the area, and returns what is left of it. */
    private Box drawCaption(Surface surface, Box area) {
        TextStyle type = TextStyle.of(surface.palette().foreground()).sized(13).centred();
        List<String> lines = new ArrayList<>();
        for (String word : HiddenCaption.of(space).split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && surface.width(type, lines.get(last) + " " + word) < area.width() - 16) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        // Two lines are always kept free, so that the picture does not jump as the figures change.
        double height = 18 * Math.max(2, lines.size()) + 6;
        for (int line = 0; line < lines.size(); line++) {
            surface.text(type, lines.get(line), area.centreX(), area.bottom() - height + 12 + 18 * line);
        }
        return area.inset(0, 0, height, 0);
    }
}
