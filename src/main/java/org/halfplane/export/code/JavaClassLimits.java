package org.halfplane.export.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.halfplane.export.Templates;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Java's extra rules for an export: the class is named after its file, and no method or string exceeds 64 KB. */
public final class JavaClassLimits {
    /** An input takes up to 50 bytes of any one method's bytecode, a missing-value code 7, and a label 8. */
    private static final int MOST_COLUMNS = 1_000;

    private static final int MOST_CODES = 2_000;
    private static final int MOST_LABELS = 4_000;
    private static final int MOST_LITERALS = 2_000;
    private static final int NUMBERS_IN_A_STRING = 2_400;
    private static final int MOST_LETTERS = 20_000;

    private JavaClassLimits() {}

    /** Adds what only Java's template needs, or throws {@link BadInput} if the model is too large. */
    static void putValues(Map<String, Object> values, Formula formula, String stem) {
        List<Input> inputs = formula.encoding().inputs();
        List<String> labels =
                inputs.stream().flatMap(input -> input.labels().stream()).toList();
        int sentinels = inputs.stream()
                .mapToInt(input -> input.rule().sentinels().size())
                .sum();
        require(inputs.size() + formula.target().names().size(), MOST_COLUMNS, "inputs and answers");
        require(labels.size(), MOST_LABELS, "category labels");
        require(sentinels, MOST_CODES, "missing-value codes");
        Stream.of(labels, formula.encoding().names(), formula.target().names())
                .flatMap(List::stream)
                .forEach(text -> require(text.length(), MOST_LETTERS, "characters in one name"));
        String name = className(stem);
        boolean packed = formula.hidden().size() + formula.output().size() > MOST_LITERALS;
        values.putAll(Map.of("Id", name, "isPublic", name.equals(stem), "packed", packed));
        values.put("hiddenPacks", weightStrings(formula.hidden()));
        values.put("outputPacks", weightStrings(formula.output()));
    }

    private static void require(int count, int most, String what) {
        if (count > most) {
            throw new BadInput("This model has " + Formats.count(count) + " " + what + ", past the limit of "
                    + Formats.count(most) + " that a Java class has room for. Export it as ONNX or PMML.");
        }
    }

    public static String className(String stem) {
        String joined = Arrays.stream(SourceListing.unaccented(stem).split("[^A-Za-z0-9_]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        String name = joined.matches("[A-Z].*") ? joined : "Model" + joined;
        // The class must not hide a name that its own code uses, outside comments, strings and template tags.
        String code = Templates.source("java").replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"\n]*\"|«.*?»", "");
        boolean taken = Pattern.compile("\\b" + name + "\\b").matcher(code).find() || name.equals("Math");
        return taken ? name + "Model" : name;
    }

    private static List<String> weightStrings(Formula.Layer layer) {
        double[] all = new double[layer.size()];
        Arrays.setAll(all, i -> layer.weight(i / (layer.inputs() + 1), i % (layer.inputs() + 1)));
        List<String> packs = new ArrayList<>();
        for (int from = 0; from < all.length; from += NUMBERS_IN_A_STRING) {
            packs.add(Arrays.stream(all, from, Math.min(all.length, from + NUMBERS_IN_A_STRING))
                    .mapToObj(Formats::doubleLiteral)
                    .collect(Collectors.joining(" ")));
        }
        return packs;
    }
}
