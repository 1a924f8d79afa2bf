package org.halfplane.plot;

/** How a line is drawn. */
public record LineStyle(int colour, double width, boolean dashed) {
    public static LineStyle of(int colour, double width) {
        return new LineStyle(colour, width, false);
    }

    public LineStyle dash() {
        return new LineStyle(colour, width, true);
    }
}
