package org.halfplane.export.pmml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.halfplane.export.LabelSpellings;
import org.halfplane.export.UniqueNames;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.Scale;

/** The part of a PMML model that turns raw cells into features. */
record PmmlInputs(PmmlElement dictionary, PmmlElement schema, PmmlElement transformations, UniqueNames names) {
    /** Declares the input, and returns the fields that hold its features. */
    List<String> add(Input input) {
        return input.isCategory() ? category(input) : List.of(number(input));
    }

    private String number(Input input) {
        dictionary.add("DataField", "name", input.name()).numeric();
        schema.add("MiningField", "name", input.name(), "missingValueReplacement", input.typical());
        String value = input.name();
        for (double sentinel : input.rule().sentinels()) {
            String filled = names.claim("filled(" + input.name() + ")");
            PmmlElement choice = derive(filled).apply("if");
            choice.apply("equal").field(input.name()).constant(sentinel);
            choice.constant(input.typical()).field(value);
            value = filled;
        }
        Scale scale = input.scale();
        String feature = names.claim("scaled(" + input.featureName(0) + ")");
        PmmlElement divide = derive(feature).apply("/");
        PmmlElement subtract = divide.apply("-");
        PmmlElement held = subtract;
        if (!scale.fence().equals(Fence.NONE)) {
            held = subtract.apply("min")
                    .constant(scale.fence().high())
                    .apply("max")
                    .constant(scale.fence().low());
        }
        if (scale.log()) {
            PmmlElement choice = held.apply("ln").apply("if");
            choice.apply("greaterThan").field(value).constant(0.0);
            choice.field(value).constant(scale.floor());
        } else {
            held.field(value);
        }
        subtract.constant(scale.offset());
        divide.constant(scale.spread());
        return feature;
    }

    private List<String> category(Input category) {
        dictionary.add("DataField", "name", category.name()).categorical();
        String commonest = category.labels().get((int) category.typical());
        schema.add("MiningField", "name", category.name(), "missingValueReplacement", commonest);
        String position = names.claim("position(" + category.name() + ")");
        String key = names.claim("key(" + category.name() + ")");
        derive(key).categorical().apply("lowercase").apply("trimBlanks").field(category.name());
        Map<String, Integer> cased = LabelSpellings.caseSensitive(category);
        String trimmed = names.claim("trimmed(" + category.name() + ")");
        if (!cased.isEmpty()) {
            derive(trimmed).categorical().apply("trimBlanks").field(category.name());
        }
        // The label's number from 1, or 0 if it is unseen. MapValues is avoided: pmml4s misreads markup in its text.
        PmmlElement sum = derive(position).apply("sum");
        addMatches(sum, trimmed, cased);
        addMatches(sum, key, LabelSpellings.lowerCased(category));
        List<String> features = new ArrayList<>();
        for (int i = 0; i < category.width(); i++) {
            features.add(names.claim(category.featureName(i)));
            PmmlElement choice = derive(features.get(i)).apply("if");
            PmmlElement among = choice.apply("isIn").field(position).constant(i + 1.0);
            if (i == (int) category.typical()) {
                among.constant(0.0);
            }
            choice.constant(1.0).constant(0.0);
        }
        return features;
    }

    /** Adds a term for each spelling: its label's number from 1 if the field holds it, and otherwise 0. */
    private static void addMatches(PmmlElement sum, String field, Map<String, Integer> spellings) {
        spellings.forEach((spelling, label) ->
                sum.apply("*").constant(label + 1.0).add("NormDiscrete", "field", field, "value", spelling));
    }

    private PmmlElement derive(String name) {
        return transformations.add("DerivedField", "name", name).numeric();
    }
}
