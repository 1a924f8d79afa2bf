package org.halfplane.export;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.model.Input;
import org.halfplane.text.Formats;

/** The usual ways of writing a category's labels, for formats that cannot work out {@link Labels#key} themselves. */
public final class LabelSpellings {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern WORD_START = Pattern.compile("(?<!\\S)\\p{L}");

    private static final List<UnaryOperator<String>> VARIANTS = List.of(
            label -> label,
            label -> label.toLowerCase(Locale.ROOT),
            label -> label.toUpperCase(Locale.ROOT),
            label -> WORD_START
                    .matcher(Labels.key(label))
                    .replaceFirst(first -> first.group().toUpperCase(Locale.ROOT)),
            label -> WORD_START
                    .matcher(Labels.key(label))
                    .replaceAll(first -> first.group().toUpperCase(Locale.ROOT)),
            label -> Normalizer.normalize(label, Normalizer.Form.NFC),
            label -> Normalizer.normalize(label, Normalizer.Form.NFD),
            Labels::key);

    private LabelSpellings() {}

    /** From each spelling to its label's position, for a format that compares text exactly. */
    public static Map<String, Integer> exact(Input category) {
        Map<String, Integer> spellings = distinct(category, spelling -> spelling);
        numbers(category).forEach((number, label) -> {
            spellings.putIfAbsent(Formats.exact(number), label);
            spellings.putIfAbsent(Formats.exact(number).replaceFirst("^-?\\d+$", "$0.0"), label);
        });
        return spellings;
    }

    /** The same for a format that trims text and puts it in lower case first. */
    public static Map<String, Integer> lowerCased(Input category) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        exact(category).forEach((text, i) -> spellings.putIfAbsent(text.trim().toLowerCase(Locale.ROOT), i));
        return spellings;
    }

    /** The numbers that the product takes for a label, each with that label's position. */
    public static Map<Double, Integer> numbers(Input category) {
        double[] numbers = category.labels().stream()
                .mapToDouble(Labels::number)
                .filter(Double::isFinite)
                .toArray();
        LabelColumn cells = NumberColumn.of(category.name(), numbers).asLabels();
        int[] positions = cells.positionsIn(category.labels());
        Map<Double, Integer> found = new LinkedHashMap<>();
        for (int row = 0; row < numbers.length; row++) {
            if (positions[cells.code(row)] != LabelColumn.MISSING) {
                found.put(numbers[row], positions[cells.code(row)]);
            }
        }
        return found;
    }

    /** The same for a format that compares numbers by value, and the letters A to Z without regard to case. */
    public static Map<String, Integer> ignoringAsciiCase(Input category) {
        return distinct(
                category,
                spelling -> CAPITAL.matcher(spelling)
                        .replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT)));
    }

    private static Map<String, Integer> distinct(Input category, UnaryOperator<String> fold) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (UnaryOperator<String> way : VARIANTS) {
            for (int i = 0; i < category.width(); i++) {
                String label = category.labels().get(i);
                String spelling = way.apply(label);
                // Capitals can make another word, as ß does.
                if (Labels.key(spelling).equals(Labels.key(label)) && seen.add(fold.apply(spelling))) {
                    spellings.put(spelling, i);
                }
            }
        }
        return spellings;
    }
}
