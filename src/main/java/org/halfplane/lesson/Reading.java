package org.halfplane.lesson;

import org.halfplane.data.Words;

/** A measure's value, and how a lesson prints it. The number is NaN for words, or where there is nothing to measure. */
public record Reading(double number, String text) {
    static final Reading NONE = of("–");

    static Reading of(String words) {
        return new Reading(Double.NaN, words);
    }

    static Reading of(boolean truth) {
        return of(truth ? "yes" : "no");
    }

    static Reading of(double number, int digits) {
        return new Reading(number, Words.number(number, digits));
    }

    static Reading fixed(double number, int decimals) {
        return new Reading(number, Words.fixed(number, decimals));
    }

    static Reading share(double share) {
        return new Reading(share, Words.percent(share));
    }

    static Reading count(long count) {
        return new Reading(count, Words.count(count));
    }
}
