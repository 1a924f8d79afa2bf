package org.halfplane.export;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.model.Input;
import org.halfplane.text.Formats;

/** Lists the likely spellings of a category's labels, for formats that cannot compute {@link Labels#key}. */
public final class LabelSpellings {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern WORD_START = Pattern.compile("(?<!\\S)\\p{L}");

    private static final List<UnaryOperator<String>> VARIANTS = List.of(
            label -> label,
            label -> label.toLowerCase(Locale.ROOT),
            label -> label.toUpperCase(Locale.ROOT),
            label -> WORD_START.matcher(Labels.key(label)).replaceFirst(LabelSpellings::upperCase),
            label -> WORD_START.matcher(Labels.key(label)).replaceAll(LabelSpellings::upperCase),
            label -> Normalizer.normalize(label, Normalizer.Form.NFC),
            label -> Normalizer.normalize(label, Normalizer.Form.NFD),
            Labels::key);

    private LabelSpellings() {}

    /** Maps each spelling to its label's index, for a format that compares text exactly. */
    public static Map<String, Integer> exact(Input category) {
        Map<String, Integer> spellings = distinct(category, spelling -> spelling);
        numbers(category).forEach((number, label) -> {
            spellings.putIfAbsent(Formats.exact(number), label);
            spellings.putIfAbsent(Formats.exact(number).replaceFirst("^-?\\d+$", "$0.0"), label);
        });
        return spellings;
    }

    /** Like {@link #exact}, for a format that first trims text and puts it in lower case. */
    public static Map<String, Integer> lowerCased(Input category) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        exact(category).forEach((text, i) -> spellings.putIfAbsent(text.trim().toLowerCase(Locale.ROOT), i));
        return spellings;
    }

    /** Maps each number that Halfplane reads as one of the labels to that label's index. */
    public static Map<Double, Integer> numbers(Input category) {
        DoubleStream parsed = category.labels().stream().mapToDouble(Labels::number);
        double[] numbers = parsed.filter(Double::isFinite).toArray();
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

    /** Like {@link #exact}, for a format that compares numbers by value and ignores the case of A to Z. */
    public static Map<String, Integer> ignoringAsciiCase(Input category) {
        return distinct(category, spelling -> CAPITAL.matcher(spelling).replaceAll(LabelSpellings::lowerCase));
    }

    private static Map<String, Integer> distinct(Input category, UnaryOperator<String> fold) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (UnaryOperator<String> variant : VARIANTS) {
            for (int i = 0; i < category.width(); i++) {
                String label = category.labels().get(i);
                String spelling = variant.apply(label);
                // Skip a variant that no longer matches its label, as when upper case turns ß into SS.
                if (Labels.key(spelling).equals(Labels.key(label)) && seen.add(fold.apply(spelling))) {
                    spellings.put(spelling, i);
                }
            }
        }
        return spellings;
    }

    private static String upperCase(MatchResult letter) {
        return letter.group().toUpperCase(Locale.ROOT);
    }

    private static String lowerCase(MatchResult letter) {
        return letter.group().toLowerCase(Locale.ROOT);
    }
}
