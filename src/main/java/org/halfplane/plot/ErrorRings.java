package org.halfplane.plot;

/** Draws rings around misclassified points. The more there are, the fainter they get, so the points stay visible. */
public final class ErrorRings {
    private final MarkerPainter painter;
    private final int colour;
    private final double strength;

    /** Prepares for {@code count} rings around markers of this radius. Call {@link #finish} after the last. */
    public ErrorRings(Surface surface, Box box, double radius, int count) {
        painter = new MarkerPainter(surface, box, radius * 1.5 + 1.8, count);
        colour = surface.palette().foreground();
        strength = Math.max(0.14, Math.min(0.9, Math.sqrt(70.0 / count)));
    }

    public void add(double x, double y, double opacity) {
        painter.add(Marker.RING, Colours.fade(colour, strength * opacity), x, y);
    }

    public void finish() {
        painter.finish();
    }
}
