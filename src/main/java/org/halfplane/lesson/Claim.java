package org.halfplane.lesson;

import java.util.List;
import java.util.function.BiFunction;
import org.halfplane.data.Labels;

/** A condition in a lesson, such as {@code correct >= 0.95}, {@code loss > 2 * was.loss} or {@code tab is evaluate}. */
public final class Claim {
    private static final List<String> RELATIONS = List.of("<", "<=", "=", "~", ">=", ">", "is", "has");

    /** The relative difference that "~" allows. */
    private static final double TOLERANCE = 0.02;

    private final String text;
    private final String left;
    private final String relation;
    private final BiFunction<WindowSnapshot, WindowSnapshot, MeasureValue> right;

    Claim(String text) {
        this.text = text.strip();
        WordReader reader = new WordReader(text);
        left = measure(reader.word("a measure"));
        relation = reader.oneOf(RELATIONS);
        String first = reader.word("a value");
        if (relation.equals("is") || relation.equals("has")) {
            String words = (first + " " + String.join(" ", reader.rest())).strip();
            right = (now, began) -> MeasureValue.of(words);
        } else if (reader.atEnd() && !Double.isNaN(Labels.number(first))) {
            right = (now, began) -> new MeasureValue(Labels.number(first), first);
        } else {
            boolean scaled = !reader.atEnd();
            double factor = scaled ? new WordReader(first).number() : 1;
            if (scaled) {
                reader.oneOf(List.of("*"));
            }
            String other = reader.end(measure(scaled ? reader.word("a measure") : first));
            right = (now, began) ->
                    MeasureValue.of(factor * now.read(other, began).number(), 4);
        }
    }

    private static String measure(String name) {
        WindowSnapshot.measure(name);
        return name;
    }

    public static boolean allHold(List<Claim> claims, WindowSnapshot now, WindowSnapshot began) {
        return claims.stream().allMatch(claim -> claim.holds(now, began));
    }

    /** Every comparison is false for a number that cannot be measured. */
    boolean holds(WindowSnapshot now, WindowSnapshot began) {
        MeasureValue is = now.read(left, began);
        MeasureValue wanted = right.apply(now, began);
        return switch (relation) {
            case "<" -> is.number() < wanted.number();
            case "<=" -> is.number() <= wanted.number();
            case "=" -> is.number() == wanted.number();
            case "~" -> Math.abs(is.number() - wanted.number()) <= TOLERANCE * Math.abs(wanted.number());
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
