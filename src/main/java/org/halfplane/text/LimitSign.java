package org.halfplane.text;

/** The sign that marks a number as a detection limit, as in {@code <0.5} and {@code >10000}. */
public enum LimitSign {
    NONE,
    BELOW,
    ABOVE
}
