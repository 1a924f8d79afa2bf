package org.halfplane.lesson;

import java.util.List;
import java.util.function.BiFunction;
import org.halfplane.data.Labels;

/** A statement about the window: {@code correct >= 0.95}, {@code loss > 2 * was.loss} or {@code tab is evaluate}. */
public final class Claim {
    private static final List<String> RELATIONS = List.of("<", "<=", "=", "~", ">=", ">", "is", "has");

    /** How near "~" asks for, as a share. */
    private static final double NEAR = 0.02;

    private final String text;
    private final String left;
    private final String relation;
    private final BiFunction<Moment, Moment, Reading> right;

    Claim(String text) {
        this.text = text.strip();
        Phrase phrase = new Phrase(text);
        left = measure(phrase.word("a measure"));
        relation = phrase.oneOf(RELATIONS);
        String first = phrase.word("a value");
        if (relation.equals("is") || relation.equals("has")) {
            String words = (first + " " + String.join(" ", phrase.rest())).strip();
            right = (now, began) -> Reading.of(words);
        } else if (phrase.isSpent() && !Double.isNaN(Labels.number(first))) {
            right = (now, began) -> new Reading(Labels.number(first), first);
        } else {
            boolean scaled = !phrase.isSpent();
            double factor = scaled ? new Phrase(first).number() : 1;
            if (scaled) {
                phrase.oneOf(List.of("*"));
            }
            String other = phrase.end(measure(scaled ? phrase.word("a measure") : first));
            right = (now, began) -> Reading.of(factor * now.read(other, began).number(), 4);
        }
    }

    private static String measure(String name) {
        Moment.measure(name);
        return name;
    }

    public static boolean allHold(List<Claim> claims, Moment now, Moment began) {
        return claims.stream().allMatch(claim -> claim.holds(now, began));
    }

    /** Nothing holds of a number that cannot be measured. */
    boolean holds(Moment now, Moment began) {
        Reading is = now.read(left, began);
        Reading wanted = right.apply(now, began);
        return switch (relation) {
            case "<" -> is.number() < wanted.number();
            case "<=" -> is.number() <= wanted.number();
            case "=" -> is.number() == wanted.number();
            case "~" -> Math.abs(is.number() - wanted.number()) <= NEAR * Math.abs(wanted.number());
            case ">=" -> is.number() >= wanted.number();
            case ">" -> is.number() > wanted.number();
            case "is" -> is.text().equals(wanted.text());
            default -> is.text().contains(wanted.text());
        };
    }

    @Override
    public String toString() {
        return text;
    }
}
