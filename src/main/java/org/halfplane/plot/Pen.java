package org.halfplane.plot;

/** How a line is drawn. */
public record Pen(int colour, double width, boolean dashed) {
    public static Pen of(int colour, double width) {
        return new Pen(colour, width, false);
    }

    public Pen dash() {
        return new Pen(colour, width, true);
    }
}
