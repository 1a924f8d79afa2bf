package org.halfplane.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers that a user types. A point is the decimal mark, and so is a comma where it can be nothing else.
 * Text that has two meanings is refused with {@link BadInput}, never guessed.
 */
public final class TypedNumber {
    /** Files may group digits as in "1 000" or "16,32,128", but in a field these are lists. */
    private static final Pattern LIST_LIKE = Pattern.compile("\\h|,\\d\\d,");

    private TypedNumber() {}

    /** Reads "−1.5", "1,5" or "2e-3". Refuses "1,000", which could be one or a thousand. */
    public static double parse(String typed) {
        String text = typed.strip();
        WrittenNumber number = require(text);
        if (number.isAmbiguous() && text.contains(",")) {
            throw new BadInput(Formats.quoted(text) + " has two readings. Type " + text.replace(",", "") + ", or "
                    + text.replace(',', '.') + ".");
        }
        return number.value(DecimalMark.POINT);
    }

    /** For a field that takes only whole numbers, where "1,000" can only be a thousand. The caller refuses a fraction. */
    public static double parseCount(String typed) {
        return require(typed.strip()).value(DecimalMark.POINT);
    }

    /** Reads "1, 2, 4", "1 2 4", "1; 2; 4" or "1,2,4". Refuses "1,5", which {@link #parse} reads as one number. */
    public static List<Double> parseList(String typed) {
        return Arrays.stream(typed.split(",?[;\\s]+|,$"))
                .flatMap(TypedNumber::splitAtCommas)
                .filter(word -> !word.isEmpty())
                .map(TypedNumber::parse)
                .toList();
    }

    private static Stream<String> splitAtCommas(String word) {
        if (word.indexOf(',') > 0 && read(word) != null) {
            throw new BadInput(Formats.quoted(word) + " could be one number or a list. Type " + word.replace(",", ", ")
                    + " for a list, or write the number without a comma.");
        }
        return Arrays.stream(word.split(","));
    }

    private static WrittenNumber require(String text) {
        WrittenNumber number = read(text);
        if (number == null) {
            throw new BadInput(Formats.quoted(text) + " is not a number.");
        }
        return number;
    }

    private static @Nullable WrittenNumber read(String text) {
        WrittenNumber number = LIST_LIKE.matcher(text).find() ? null : WrittenNumber.of(text);
        return number != null && number.isBare() ? number : null;
    }
}
