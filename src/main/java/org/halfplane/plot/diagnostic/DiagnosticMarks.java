package org.halfplane.plot.diagnostic;

import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** The dot, drag handle and legend entry that the diagnostic figures share. */
final class DiagnosticMarks {
    private DiagnosticMarks() {}

    /** Marks the current cut or input value on a curve. */
    static void dot(Surface surface, int colour, double x, double y) {
        if (Double.isFinite(x + y)) {
            surface.disc(surface.palette().background(), x, y, 6);
            surface.disc(colour, x, y, 4.2);
        }
    }

    /** Draws a vertical line that the user can drag, with a grip at its top. */
    static void handle(Surface surface, Axes axes, double at) {
        double x = axes.px(at);
        double top = axes.box().top();
        int colour = surface.palette().foreground();
        surface.line(LineStyle.of(colour, 1.2), x, top, x, axes.box().bottom());
        surface.fill(colour, x - 4.5, top - 6, x + 4.5, top - 6, x, top + 1);
    }

    /** Draws a legend for one line, in the top or bottom right corner of a plot. */
    static void legendEntry(Surface surface, Box box, boolean atTop, LineStyle stroke, String text) {
        TextStyle style = surface.mutedText().sized(11).rightAligned();
        double left = box.right() - surface.width(style, text) - 28;
        double y = atTop ? box.top() + 10 : box.bottom() - 10;
        Box behind = new Box(left - 3, y - 7, box.right() - left + 2, 14);
        surface.fill(Colours.fade(surface.palette().background(), 0.8), behind);
        surface.line(stroke, left, y, left + 18, y);
        surface.text(style, text, box.right() - 5, y);
    }
}
