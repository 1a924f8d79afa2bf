package org.halfplane.lesson;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;

/** Reads one instruction's words from left to right. Each error says what was expected. */
final class WordReader {
    private final Deque<String> words;

    WordReader(String text) {
        words = new ArrayDeque<>(
                text.isBlank() ? List.of() : List.of(text.strip().split("\\s+", -1)));
    }

    /** A constant's spelling in a lesson file, such as "half-plane" for HALF_PLANE. */
    static String spell(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Parses text that must be exactly one of the constants. */
    static <E extends Enum<E>> E only(String text, E[] constants) {
        WordReader reader = new WordReader(text);
        return reader.end(reader.oneOf(constants));
    }

    String word(String wanted) {
        if (words.isEmpty()) {
            throw new BadInput(wanted + " is missing");
        }
        return words.pop();
    }

    double number() {
        return TypedNumber.parse(word("a number"));
    }

    int integer() {
        double number = number();
        if (number != (int) number) {
            throw new BadInput(Formats.exact(number) + " is not a whole number");
        }
        return (int) number;
    }

    /** Reads a node's name and returns its index, such as 0 for "H1". */
    int node() {
        String word = word("a node");
        if (!word.matches("H[1-9]\\d{0,3}")) {
            throw new BadInput(Formats.quoted(word) + " is not a node such as H1");
        }
        return Integer.parseInt(word.substring(1)) - 1;
    }

    String oneOf(List<String> choices) {
        String all = "one of " + Formats.list(choices, choices.size());
        String word = word(all);
        if (!choices.contains(word)) {
            throw new BadInput(Formats.quoted(word) + " is not " + all);
        }
        return word;
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        return oneOf(List.of(constants), WordReader::spell);
    }

    <T> T oneOf(List<T> choices, Function<T, String> spelling) {
        List<String> spelt = choices.stream().map(spelling).toList();
        return choices.get(spelt.indexOf(oneOf(spelt)));
    }

    boolean atEnd() {
        return words.isEmpty();
    }

    List<String> rest() {
        List<String> rest = List.copyOf(words);
        words.clear();
        return rest;
    }

    /** Returns {@code read}, or throws if any word is left over. */
    <T> T end(T read) {
        if (!words.isEmpty()) {
            throw new BadInput(Formats.quoted(String.join(" ", words)) + " is left over");
        }
        return read;
    }
}
