package org.halfplane.plot.diagnostic;

import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** The marks that mean the same in every diagnostic figure. */
final class DiagnosticMarks {
    private DiagnosticMarks() {}

    /** Where the user stands on a curve. */
    static void dot(Surface surface, int colour, double x, double y) {
        if (Double.isFinite(x + y)) {
            surface.disc(surface.palette().background(), x, y, 6);
            surface.disc(colour, x, y, 4.2);
        }
    }

    /** An upright line that can be dragged, with a grip at its top. */
    static void handle(Surface surface, Axes axes, double at) {
        double x = axes.px(at);
        double top = axes.box().top();
        surface.line(
                LineStyle.of(surface.palette().foreground(), 1.2),
                x,
                top,
                x,
                axes.box().bottom());
        surface.fill(surface.palette().foreground(), x - 4.5, top - 6, x + 4.5, top - 6, x, top + 1);
    }

    /** One line's key, in a right-hand corner of a plot. */
    static void legendEntry(Surface surface, Box box, boolean atTop, LineStyle pen, String text) {
        TextStyle type = TextStyle.of(surface.palette().muted()).sized(11).rightAligned();
        double left = box.right() - surface.width(type, text) - 28;
        double y = atTop ? box.top() + 10 : box.bottom() - 10;
        surface.fill(
                Colours.fade(surface.palette().background(), 0.8),
                new Box(left - 3, y - 7, box.right() - left + 2, 14));
        surface.line(pen, left, y, left + 18, y);
        surface.text(type, text, box.right() - 5, y);
    }
}
