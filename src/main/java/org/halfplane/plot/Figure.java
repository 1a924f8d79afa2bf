package org.halfplane.plot;

/**
 * A picture described once, from immutable values, for the screen, PNG and SVG. It is drawn on a background thread.
 *
 * @param <L> where things came to lie, for hit-testing: often just the {@link Axes}
 */
@FunctionalInterface
public interface Figure<L> {
    /** Fills the surface's area. */
    L draw(Surface surface);
}
