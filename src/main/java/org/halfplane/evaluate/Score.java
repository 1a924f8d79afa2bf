package org.halfplane.evaluate;

import org.halfplane.text.Formats;

/**
 * One named measure of a model's quality, with its text for display.
 *
 * @param key its name in JSON
 * @param value NaN if the rows do not define it, such as the AUC of rows that are all of one class
 */
public record Score(String key, String title, double value, String text) {
    /** "92.2% correct" or "RMSE 0.41". */
    public String phrase() {
        return text.endsWith("%") ? text + " " + title : title + " " + text;
    }

    static Score share(String key, String title, double value) {
        return new Score(key, title, value, Formats.percent(value));
    }

    /** A score with no unit, whose size is usually near 1. */
    static Score unitless(String key, String title, double value) {
        return new Score(key, title, value, Math.abs(value) < 10 ? Formats.fixed(value, 3) : Formats.number(value, 3));
    }

    /** A score in a target's units, such as RMSE. */
    static Score inTargetUnits(String key, String title, double value) {
        return new Score(key, title, value, Formats.toPlaceOf(value, value, 3));
    }
}
