package org.halfplane.plot;

/** The rings round misclassified points. Hundreds would hide what they point at, so they fade as they multiply. */
public final class ErrorRings {
    private final MarkerPainter painter;
    private final int ink;
    private final double strength;

    /** For {@code count} rings round markers of this radius. Call {@link #finish} after the last. */
    public ErrorRings(Surface surface, Box box, double radius, int count) {
        painter = new MarkerPainter(surface, box, radius * 1.5 + 1.8, count);
        ink = surface.palette().foreground();
        strength = Math.max(0.14, Math.min(0.9, Math.sqrt(70.0 / count)));
    }

    public void add(double x, double y, double opacity) {
        painter.add(Marker.RING, Colours.fade(ink, strength * opacity), x, y);
    }

    public void finish() {
        painter.finish();
    }
}
