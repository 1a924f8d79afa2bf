package org.halfplane.lesson;

import org.halfplane.text.Formats;

/** A measure's value and its printed text. The number is NaN if the value is text or cannot be measured. */
public record MeasureValue(double number, String text) {
    static final MeasureValue NONE = of("–");

    static MeasureValue of(String words) {
        return new MeasureValue(Double.NaN, words);
    }

    static MeasureValue of(double number, int digits) {
        return new MeasureValue(number, Formats.number(number, digits));
    }

    static MeasureValue fixed(double number, int decimals) {
        return new MeasureValue(number, Formats.fixed(number, decimals));
    }

    static MeasureValue share(double share) {
        return new MeasureValue(share, Formats.percent(share));
    }

    static MeasureValue count(long count) {
        return new MeasureValue(count, Formats.count(count));
    }

    static MeasureValue of(boolean truth) {
        return of(truth ? "yes" : "no");
    }
}
