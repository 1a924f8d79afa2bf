package org.halfplane.plot.hidden;

import java.util.HashMap;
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
 * Draws a hidden space with its legend and caption.
 *
 * @param hovered the node whose axis is highlighted, or -1
 * @param selected the table's row that is marked, or -1
 */
public record HiddenFigure(HiddenSpace space, CubeRotation rotation, int hovered, int selected)
        implements Figure<HiddenFigure.Layout> {
    /** Where the rows and the nodes' tags were drawn, for hit-testing. */
    public record Layout(RowMarkers markers, AxisTags tags) {

        /** The table row at this point, or -1. */
        public int rowAt(double x, double y) {
            return markers.rowAt(x, y);
        }

        /** The node whose tag is at this point, or -1. */
        public int nodeAt(double x, double y) {
            return tags.nodeAt(x, y);
        }
    }

    @Override
    public Layout draw(Surface surface) {

        Box area = drawCaption(surface, legend(surface).draw(surface.area().inset(0, 0, 0, 8)));
        AxisTags tags = new AxisTags(surface, space, hovered, new HashMap<>());
        RowMarkers markers = space.nodes().size() == 3
                ? new CubePainter(surface, area, space, rotation).draw(tags)
                : new SquarePainter(surface, area, space).draw(tags);
        markers.drawSelection(surface, selected);
        return new Layout(markers, tags);
    }

    private Legend legend(Surface surface) {
        Legend legend = new Legend(surface);
        NumericVariable target = space.target;
        if (target != null) {
            return space.colourRange.addTo(legend, target);
        }
        return legend.classes(space.model.target().names())
                .marker(Marker.RING, surface.palette().foreground(), "misclassified")
                .line(LineStyle.of(surface.palette().foreground(), 2), "output’s boundary");
    }

    /** Draws along the bottom of the area, and returns what is left of it. */
    private Box drawCaption(Surface surface, Box area) {
        TextStyle style = surface.plainText().sized(13).centred();
        List<String> lines = surface.wrap(style, new HiddenCaption(space).text(), area.width() - 16);
        // Always reserve two lines, so that the picture does not jump when the caption's length changes.
        double height = 18 * Math.max(2, lines.size()) + 6;
        for (int line = 0; line < lines.size(); line++) {
            surface.text(style, lines.get(line), area.centreX(), area.bottom() - height + 12 + 18 * line);
        }
        return area.inset(0, 0, height, 0);
    }
}
