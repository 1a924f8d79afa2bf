package org.halfplane.plot;

/** The rings round misclassified points. Hundreds would hide what they point at, so they fade as they multiply. */
public final class ErrorRings {
    private final MarkerPainter scatter;
    private final int ink;
    private final double weight;

    /** For {@code count} rings round markers of this radius. Call {@link #finish} after the last. */
    public ErrorRings(Surface surface, Box box, double radius, int count) {
        scatter = new MarkerPainter(surface, box, radius * 1.5 + 1.8, count);
        ink = surface.palette().ink();
        weight = Math.max(0.14, Math.min(0.9, Math.sqrt(70.0 / count)));
    }

    public void add(double x, double y, double opacity) {
        scatter.add(Marker.RING, Colours.fade(ink, weight * opacity), x, y);
    }

    public void finish() {
        scatter.finish();
    }
}
