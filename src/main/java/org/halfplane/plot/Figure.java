package org.halfplane.plot;

/**
 * A picture that draws immutable values for the screen, a PNG or an SVG. It is drawn on a background thread.
 *
 * @param <L> the layout that drawing returns for hit-testing, often just the {@link Axes}
 */
@FunctionalInterface
public interface Figure<L> {
    /** Fills the surface's area. */
    L draw(Surface surface);
}
