package org.halfplane.plot;

/** How text is drawn. It is centred on its y, and {@code anchor} is the share of its width that lies before its x. */
public record Type(int colour, double size, boolean bold, double anchor, boolean upright) {
    public static Type of(int colour) {
        return new Type(colour, 12, false, 0, false);
    }

    public Type sized(double other) {
        return new Type(colour, other, bold, anchor, upright);
    }

    public Type strong() {
        return new Type(colour, size, true, anchor, upright);
    }

    public Type centred() {
        return new Type(colour, size, bold, 0.5, upright);
    }

    public Type ending() {
        return new Type(colour, size, bold, 1, upright);
    }

    /** Reading upward, as on a y axis. */
    public Type turned() {
        return new Type(colour, size, bold, anchor, true);
    }
}
