package org.halfplane.export.code;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.TruthWords;
import org.halfplane.export.LabelSpellings;
import org.halfplane.export.SelfCheck;
import org.halfplane.export.Templates;
import org.halfplane.model.Fence;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Exports a formula as one source file. Every language's template is filled from the same values. */
public record SourceListing(Formula formula, Language language) {
    /** {@code stem} is the file's name without its extension. It names the Java class and the C functions. */
    public String text(String stem) {
        Map<String, Object> values = new HashMap<>();
        values.put("summary", formula.summary());
        values.put("cut", language.number(formula.cut()));
        String id = identifier(stem);
        values.put("id", id);
        values.put("ID", id.toUpperCase(Locale.ROOT));
        putInputs(values);
        putLayers(values);
        putAnswers(values);
        if (language == Language.JAVA) {
            JavaClassLimits.putValues(values, formula, stem);
        }
        return Templates.fill(Formats.word(language), values, false);
    }

    public static String identifier(String words) {
        String lower = unaccented(words).toLowerCase(Locale.ROOT);
        String word = lower.replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        return word.isEmpty() ? "model" : Character.isDigit(word.charAt(0)) ? "model_" + word : word;
    }

    static String unaccented(String words) {
        return Normalizer.normalize(words, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }

    private void putInputs(Map<String, Object> values) {
        List<Input> inputs = formula.encoding().inputs();
        List<Object> described = new ArrayList<>();
        for (int i = 0, at = 0; i < inputs.size(); at += inputs.get(i++).width()) {
            Input input = inputs.get(i);
            Map<String, Object> one = new HashMap<>(Map.of("index", language.index(i), "at", at));
            one.put("name", language.stringLiteral(input.name()));
            one.put("number", input.isCategory() ? false : describeNumber(input));
            one.put("category", input.isCategory() ? describeCategory(input) : false);
            described.add(one);
        }
        values.put("inputs", described);
        values.put("inputNames", texts(formula.encoding().names()));
        values.put("inputCount", inputs.size());
        values.put("anyNumber", inputs.stream().anyMatch(input -> !input.isCategory()));
        values.put(
                "anyFence",
                inputs.stream().anyMatch(input -> !input.scale().fence().equals(Fence.NONE)));
        values.put("trueWords", texts(TruthWords.TRUE));
        values.put("falseWords", texts(TruthWords.FALSE));
        values.put("anyCategory", inputs.stream().anyMatch(Input::isCategory));
    }

    private Object describeNumber(Input input) {
        Scale scale = input.scale();
        String offset = scale.offset() == 0 ? "" : language.number(scale.offset());
        String spread = scale.spread() == 1 ? "" : language.number(scale.spread());
        Map<String, Object> values = new HashMap<>();
        values.put("fill", language.number(input.typical()));
        values.put("below", language.number(input.rule().apply(1, LimitSign.BELOW)));
        values.put("above", language.number(input.rule().apply(1, LimitSign.ABOVE)));
        values.put("sentinels", numbers(input.rule().sentinels()));
        values.put("sentinelCount", input.rule().sentinels().size());
        values.put("truth", input.rule().truthWords());
        String u = language.notation.straightened("v", scale.log(), language.number(scale.floor()));
        Fence fence = scale.fence();
        String held = language.notation.held(u, fence, language.number(fence.low()), language.number(fence.high()));
        values.put("scaled", language.notation.scaled(held, offset, spread));
        return values;
    }

    private Object describeCategory(Input category) {
        Map<String, Integer> spellings = LabelSpellings.caseSensitive(category);
        int cased = spellings.size();
        spellings.putAll(LabelSpellings.ignoringAsciiCase(category));
        Map<String, Object> values = new HashMap<>();
        values.put("fill", language.index((int) category.typical()));
        values.put("labels", texts(category.labels()));
        values.put("spellings", texts(spellings.keySet()));
        values.put("cased", String.valueOf(cased));
        values.put("truth", LabelSpellings.readsTruthWords(category));
        values.put("spellingCount", spellings.size());
        values.put("positions", join(spellings.values(), label -> String.valueOf(language.index(label))));
        return values;
    }

    private void putLayers(Map<String, Object> values) {
        boolean hidden = formula.hidden().nodes() > 0;
        values.put("hidden", hidden);
        values.put("hiddenRows", rows(formula.hidden()));
        values.put("hiddenCount", formula.hidden().nodes());
        values.put("featureCount", formula.hidden().inputs());
        values.put("activation", language.notation.activated(formula.activation(), "q"));
        values.put("outputRows", rows(formula.output()));
        values.put("outputCount", formula.output().nodes());
        values.put("lastLayer", hidden ? "r" : "x");
        values.put("lastCount", formula.output().inputs());
    }

    private void putAnswers(Map<String, Object> values) {
        Target target = formula.target();
        List<Object> answers = new ArrayList<>();
        for (int k = 0; k < target.names().size() && target.loss() != Loss.SOFTMAX; k++) {
            answers.add(Map.of("name", language.stringLiteral(target.names().get(k)), "index", k, "value", answer(k)));
        }
        values.put("answers", answers);
        values.put("answerNames", texts(target.names()));
        values.put("answerCount", target.names().size());
        values.put("classes", target instanceof Target.Classes);
        values.put("twoClasses", target.loss() == Loss.LOGISTIC);
        values.put("manyClasses", target.loss() == Loss.SOFTMAX);
        List<SelfCheck> checks = SelfCheck.of(formula);
        values.put("selfChecks", checks.stream().map(this::describeCheck).toList());
    }

    private Object describeCheck(SelfCheck check) {
        return Map.of("cells", texts(check.cells()), "expected", numbers(check.answers()));
    }

    private String answer(int k) {
        if (formula.target() instanceof Target.Numbers numbers) {
            Scale scale = numbers.variables().get(k).scale();
            String offset = language.number(scale.offset());
            return language.notation.unscaled(language.output(k), scale.log(), offset, language.number(scale.spread()));
        }
        return language.notation.probability(k, language.output(0));
    }

    private Iterable<String> rows(Formula.Layer layer) {
        return () -> IntStream.range(0, layer.nodes())
                .mapToObj(node -> numbers(Arrays.stream(layer.row(node)).boxed().toList()))
                .iterator();
    }

    private String numbers(List<Double> numbers) {
        return join(numbers, language::number);
    }

    private String texts(Collection<String> texts) {
        return join(texts, language::stringLiteral);
    }

    private static <T> String join(Collection<T> items, Function<T, String> spelling) {
        return items.stream().map(spelling).collect(Collectors.joining(", "));
    }
}
