package org.halfplane.plot.region;

import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import org.halfplane.geometry.Slice;
import org.halfplane.model.Fence;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Surface;

/** The part of the plot inside the inputs' fences. Beyond them the model does not follow its lines, so nothing is shown. */
final class FencedArea {
    private static final double ROOM_FOR_LABEL = 24;

    private FencedArea() {}

    /** Covers the rest of the plot, and returns the part inside the fences. */
    static Box coverOutside(Surface surface, Axes axes, Slice slice) {
        Box plot = axes.box();
        Fence x = fence(slice, slice.x());
        Fence y = fence(slice, slice.y());
        Box inside = plot.inset(
                Math.max(0, axes.py(y.high()) - plot.top()),
                Math.max(0, plot.right() - axes.px(x.high())),
                Math.max(0, plot.bottom() - axes.py(y.low())),
                Math.max(0, axes.px(x.low()) - plot.left()));
        if (inside.width() < plot.width() || inside.height() < plot.height()) {
            Area outside = new Area(rectangle(plot));
            outside.subtract(new Area(rectangle(inside)));
            surface.fill(surface.palette().noData(), outside);
            String label = "In the grey area, inputs are held at their fences";
            boolean fitsAbove = inside.top() - plot.top() > ROOM_FOR_LABEL;
            double baseline = fitsAbove ? plot.top() + ROOM_FOR_LABEL / 2 : plot.bottom() - ROOM_FOR_LABEL / 2;
            surface.text(surface.mutedText(), label, plot.left() + 8, baseline, plot.width() - 16);
        }
        return inside;
    }

    private static Fence fence(Slice slice, int input) {
        return input == Slice.NO_INPUT ? Fence.NONE : slice.input(input).scale().fence();
    }

    private static Rectangle2D rectangle(Box box) {
        return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height());
    }
}
