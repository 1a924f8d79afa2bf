package org.halfplane.plot.diagnostic;

import org.halfplane.plot.Box;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;

/** Lays out small charts in rows and columns, and draws their headings. */
public record ChartGrid(int count, int columns) {
    private static final double HEADING = 18;

    /** A grid with no column narrower than {@code narrowest}, and its charts spread evenly over the rows. */
    static ChartGrid fitting(double width, double narrowest, int count) {
        int most = (int) Math.max(1, width / narrowest);
        int rows = Math.max(1, (count + most - 1) / most);
        return new ChartGrid(count, Math.max(1, (count + rows - 1) / rows));
    }

    public int rows() {
        return (count + columns - 1) / columns;
    }

    /** The box of chart i, counting along each row in turn. */
    Box cell(Box area, int i) {
        double width = area.width() / columns;
        double height = area.height() / rows();
        return new Box(
                area.left() + i % columns * width, area.top() + Math.floorDiv(i, columns) * height, width, height);
    }

    /** Draws a title, with a muted detail after it, and returns the area below them. */
    static Box drawHeading(Surface surface, Box area, String title, String detail) {
        TextStyle bold = surface.plainText().sized(12.5).bolded();
        TextStyle muted = surface.mutedText();
        // Reserve room for a short detail, such as a profile's value, even if a long title must be truncated.
        double kept = detail.isEmpty() ? 0 : Math.min(area.width() / 3, surface.width(muted, detail) + 4);
        String shown = surface.truncate(bold, title, area.width() - 12 - kept);
        double taken = surface.width(bold, shown) + 11;
        surface.text(bold, shown, area.left() + 4, area.top() + HEADING / 2);
        surface.text(muted, detail, area.left() + taken, area.top() + HEADING / 2, area.width() - taken - 4);
        return area.inset(HEADING, 0, 0, 0);
    }
}
