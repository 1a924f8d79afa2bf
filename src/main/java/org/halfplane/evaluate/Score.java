package org.halfplane.evaluate;

import org.halfplane.text.Formats;

/**
 * One figure of merit.
 *
 * @param key its name in JSON
 * @param value NaN where the rows do not define it, such as an AUC of one class
 */
public record Score(String key, String title, double value, String text) {
    static Score share(String key, String title, double value) {
        return new Score(key, title, value, Formats.percent(value));
    }

    /** A figure without a unit, of the order of 1. */
    static Score unitless(String key, String title, double value) {
        return new Score(key, title, value, Math.abs(value) < 10 ? Formats.fixed(value, 3) : Formats.number(value, 3));
    }

    /** A figure in a target's units. */
    static Score inTargetUnits(String key, String title, double value) {
        return new Score(key, title, value, Formats.toPlaceOf(value, value, 3));
    }
}
