package org.halfplane.model.recipe;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;
import org.jspecify.annotations.Nullable;

/** How one kind of setting is written: as words on the command line and in lessons, as JSON, and for people. */
public sealed interface SettingType<T> {
    /** Throws {@link BadInput} if the words are not a value of this kind. Only a list takes other than one word. */
    T parse(List<String> words);

    /** The words that {@link #parse} reads back; none if the value is empty. */
    default List<String> words(T value) {
        return List.of(String.valueOf(value));
    }

    /** What stands for the value in a command's help, such as "COL". */
    String placeholder();

    /** The value as a report shows it. */
    default String describe(T value) {
        return Formats.list(words(value), 40);
    }

    default @Nullable Object toJson(T value) {
        return value;
    }

    /** From the texts of a JSON value, or of its items if it is a list. */
    default T fromJson(List<String> texts) {
        return parse(texts);
    }

    /** Whether its words are the names of the table's columns. */
    default boolean namesColumns() {
        return false;
    }

    private static String only(List<String> words) {
        if (words.size() != 1) {
            throw new BadInput("One value is needed, not " + words.size() + ".");
        }
        return words.get(0);
    }

    private static long whole(String word, long least, long most) {
        // Not through a double, which would lose the last digits of a 64-bit seed.
        BigDecimal number = word.matches("[-+]?\\d+") ? new BigDecimal(word) : new BigDecimal(TypedNumber.parse(word));
        if (number.stripTrailingZeros().scale() > 0) {
            throw new BadInput(word + " is not a whole number.");
        } else if (number.compareTo(BigDecimal.valueOf(least)) < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw new BadInput(word + " is not from " + Formats.count(least) + " to " + Formats.count(most) + ".");
        }
        return number.longValue();
    }

    record Flag() implements SettingType<Boolean> {
        @Override
        public Boolean parse(List<String> words) {
            if (!only(words).matches("on|off|true|false")) {
                throw new BadInput(Formats.quoted(only(words)) + " is not one of on and off.");
            }
            return only(words).matches("on|true");
        }

        @Override
        public List<String> words(Boolean value) {
            return List.of(value ? "on" : "off");
        }

        @Override
        public String placeholder() {
            return "";
        }
    }

    record Decimal(String placeholder) implements SettingType<Double> {
        @Override
        public Double parse(List<String> words) {
            return TypedNumber.parse(only(words));
        }

        @Override
        public List<String> words(Double value) {
            return List.of(Formats.exact(value));
        }
    }

    record Count(String placeholder) implements SettingType<Integer> {
        @Override
        public Integer parse(List<String> words) {
            return (int) whole(only(words), Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
    }

    record Seed(String placeholder) implements SettingType<Long> {
        @Override
        public Long parse(List<String> words) {
            return whole(only(words), Long.MIN_VALUE, Long.MAX_VALUE);
        }
    }

    /** One of an enum's constants, written as its name in lower case. */
    record Choice<E extends Enum<E>>(List<E> constants, Function<E, String> title) implements SettingType<E> {
        @Override
        public E parse(List<String> words) {
            return constants.stream()
                    .filter(constant -> constant.name().equalsIgnoreCase(only(words)))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(Formats.quoted(only(words)) + " is not one of "
                            + Formats.list(names(), constants.size()) + "."));
        }

        @Override
        public List<String> words(E value) {
            return List.of(Formats.word(value));
        }

        @Override
        public String placeholder() {
            return String.join("|", names());
        }

        @Override
        public String describe(E value) {
            return title.apply(value);
        }

        @Override
        public Object toJson(E value) {
            return Formats.word(value);
        }

        private List<String> names() {
            return constants.stream().map(Formats::word).toList();
        }
    }

    /** @param jsonIfEmpty what a file has in place of the empty text */
    record Text(
            String placeholder,
            boolean namesColumns,
            @Nullable String jsonIfEmpty) implements SettingType<String> {
        @Override
        public String parse(List<String> words) {
            return String.join(" ", words);
        }

        @Override
        public List<String> words(String value) {
            return value.isEmpty() ? List.of() : List.of(value);
        }

        @Override
        public @Nullable Object toJson(String value) {
            return value.isEmpty() ? jsonIfEmpty : value;
        }
    }

    record Columns(String placeholder) implements SettingType<List<String>> {
        @Override
        public List<String> parse(List<String> words) {
            return words;
        }

        @Override
        public List<String> words(List<String> value) {
            return value;
        }

        @Override
        public boolean namesColumns() {
            return true;
        }
    }

    /** Row numbers. People count them from 1, and files and the code from 0. */
    record Rows(String placeholder) implements SettingType<List<Integer>> {
        @Override
        public List<Integer> parse(List<String> words) {
            return words.stream()
                    .flatMap(word -> Arrays.stream(word.split(",")))
                    .map(word -> (int) whole(word, 1, Integer.MAX_VALUE) - 1)
                    .toList();
        }

        @Override
        public List<String> words(List<Integer> rows) {
            return rows.isEmpty()
                    ? List.of()
                    : List.of(rows.stream().map(row -> String.valueOf(row + 1)).collect(Collectors.joining(",")));
        }

        @Override
        public String describe(List<Integer> rows) {
            return rows.isEmpty() ? "" : Formats.count(rows.size(), "row");
        }

        @Override
        public List<Integer> fromJson(List<String> texts) {
            return texts.stream()
                    .map(text -> (int) whole(text, 0, Integer.MAX_VALUE - 1))
                    .toList();
        }
    }
}
