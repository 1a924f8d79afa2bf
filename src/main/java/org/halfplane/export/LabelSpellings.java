package org.halfplane.export;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.LabelLookup;
import org.halfplane.data.Labels;
import org.halfplane.data.TruthWords;
import org.halfplane.model.CategoryVariable;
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

    /** Whether words such as TRUE and the numbers 1 and 0 find the category's labels. */
    public static boolean readsTruthWords(Input category) {
        return category instanceof CategoryVariable variable && variable.truthWords();
    }

    /** Maps each spelling to its label's index, for a format that compares text exactly. */
    public static Map<String, Integer> exact(Input category) {
        Map<String, Integer> spellings = caseSensitive(category);
        spellings.putAll(inAnyCase(category));
        return spellings;
    }

    /** The spellings of the labels that differ from another only by case, as AA does from Aa. Their case must match. */
    public static Map<String, Integer> caseSensitive(Input category) {
        return distinct(category, true, spelling -> spelling);
    }

    /** The spellings of all other labels, for a format that first trims text and puts it in lower case. */
    public static Map<String, Integer> lowerCased(Input category) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        inAnyCase(category)
                .forEach((text, i) -> spellings.putIfAbsent(text.trim().toLowerCase(Locale.ROOT), i));
        return spellings;
    }

    private static Map<String, Integer> inAnyCase(Input category) {
        Map<String, Integer> spellings = distinct(category, false, spelling -> spelling);
        numbers(category).forEach((number, label) -> {
            spellings.putIfAbsent(Formats.exact(number), label);
            spellings.putIfAbsent(Formats.exact(number).replaceFirst("^-?\\d+$", "$0.0"), label);
        });
        return spellings;
    }

    /** Maps each number that Halfplane reads as one of the labels to that label's index. */
    public static Map<Double, Integer> numbers(Input category) {
        LabelLookup lookup = new LabelLookup(category.labels(), readsTruthWords(category));
        Map<Double, Integer> found = new LinkedHashMap<>();
        for (String text : texts(category)) {
            double number = Labels.number(text);
            int label = Double.isFinite(number) ? lookup.indexOf(Formats.exact(number)) : LabelColumn.MISSING;
            if (label != LabelColumn.MISSING) {
                found.put(number, label);
            }
        }
        return found;
    }

    /** The labels, and then any other words for true and false that find them. */
    private static List<String> texts(Input category) {
        List<String> texts = new ArrayList<>(category.labels());
        if (readsTruthWords(category)) {
            texts.addAll(TruthWords.TRUE);
            texts.addAll(TruthWords.FALSE);
            Stream.of("0", "1")
                    .filter(digit ->
                            category.labels().stream().noneMatch(label -> Labels.number(label) == Labels.number(digit)))
                    .forEach(texts::add);
        }
        return texts;
    }

    /** Like {@link #lowerCased}, for a format that compares numbers by value and ignores the case of A to Z. */
    public static Map<String, Integer> ignoringAsciiCase(Input category) {
        return distinct(category, false, spelling -> CAPITAL.matcher(spelling).replaceAll(LabelSpellings::lowerCase));
    }

    private static Map<String, Integer> distinct(Input category, boolean cased, UnaryOperator<String> fold) {
        Map<String, Integer> spellings = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        LabelLookup lookup = new LabelLookup(category.labels(), readsTruthWords(category));
        for (UnaryOperator<String> variant : VARIANTS) {
            for (String text : texts(category)) {
                String spelling = variant.apply(text);
                int i = lookup.indexOf(text);
                // Skip a variant that no longer matches its label, as when upper case turns ß into SS.
                if (lookup.dependsOnCase(text) == cased
                        && lookup.indexOf(spelling) == i
                        && seen.add(fold.apply(spelling))) {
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
