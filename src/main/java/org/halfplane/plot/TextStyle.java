package org.halfplane.plot;

/** How text is drawn. It is centred on its y. {@code anchor} is 0 to align it left, 0.5 to centre and 1 for right. */
public record TextStyle(int colour, double size, boolean bold, double anchor, boolean vertical) {
    public static TextStyle of(int colour) {
        return new TextStyle(colour, 12, false, 0, false);
    }

    public TextStyle sized(double other) {
        return new TextStyle(colour, other, bold, anchor, vertical);
    }

    public TextStyle bolded() {
        return new TextStyle(colour, size, true, anchor, vertical);
    }

    public TextStyle centred() {
        return new TextStyle(colour, size, bold, 0.5, vertical);
    }

    public TextStyle rightAligned() {
        return new TextStyle(colour, size, bold, 1, vertical);
    }

    /** Text that reads upward, as on a y axis. */
    public TextStyle rotated() {
        return new TextStyle(colour, size, bold, anchor, true);
    }
}
