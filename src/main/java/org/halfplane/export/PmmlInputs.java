package org.halfplane.export;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.Category;
import org.halfplane.model.Input;
import org.halfplane.model.Quantity;
import org.halfplane.model.Scale;

/** The part of a PMML model that turns raw cells into features. */
record PmmlInputs(Tag dictionary, Tag schema, Tag transformations, Namespace names) {
    /** Declares the input, and returns the fields that hold its features. */
    List<String> add(Input input) {
        return input instanceof Quantity quantity ? List.of(number(quantity)) : category((Category) input);
    }

    private String number(Quantity quantity) {
        dictionary.add("DataField", "name", quantity.name(), "optype", "continuous", "dataType", "double");
        schema.add("MiningField", "name", quantity.name(), "missingValueReplacement", quantity.median());
        String value = quantity.name();
        for (double sentinel : quantity.rule().sentinels()) {
            String filled = names.fresh("filled(" + quantity.name() + ")");
            Tag choice = derive(filled).apply("if");
            choice.apply("equal").field(quantity.name()).constant(sentinel);
            choice.constant(quantity.median()).field(value);
            value = filled;
        }
        Scale scale = quantity.scale();
        String feature = names.fresh("scaled(" + quantity.featureName(0) + ")");
        Tag divide = derive(feature).apply("/");
        Tag subtract = divide.apply("-");
        if (scale.log()) {
            Tag choice = subtract.apply("ln").apply("if");
            choice.apply("greaterThan").field(value).constant(0.0);
            choice.field(value).constant(scale.floor());
        } else {
            subtract.field(value);
        }
        subtract.constant(scale.offset());
        divide.constant(scale.spread());
        return feature;
    }

    private List<String> category(Category category) {
        dictionary.add("DataField", "name", category.name(), "optype", "categorical", "dataType", "string");
        schema.add(
                "MiningField",
                "name",
                category.name(),
                "missingValueReplacement",
                category.labels().get(category.commonest()));
        String position = names.fresh("position(" + category.name() + ")");
        String key = names.fresh("key(" + category.name() + ")");
        transformations
                .add("DerivedField", "name", key, "optype", "categorical", "dataType", "string")
                .apply("lowercase")
                .apply("trimBlanks")
                .field(category.name());
        // The label's number from 1, or 0 if it is unseen. Not MapValues: pmml4s misreads markup in an element's text.
        Tag sum = derive(position).apply("sum");
        Spellings.lowered(category)
                .forEach((spelling, label) ->
                        sum.apply("*").constant(label + 1.0).add("NormDiscrete", "field", key, "value", spelling));
        List<String> features = new ArrayList<>();
        for (int i = 0; i < category.width(); i++) {
            features.add(names.fresh(category.featureName(i)));
            Tag choice = derive(features.get(i)).apply("if");
            Tag among = choice.apply("isIn").field(position).constant(i + 1.0);
            if (i == category.commonest()) {
                among.constant(0.0);
            }
            choice.constant(1.0).constant(0.0);
        }
        return features;
    }

    private Tag derive(String name) {
        return transformations.add("DerivedField", "name", name, "optype", "continuous", "dataType", "double");
    }
}
