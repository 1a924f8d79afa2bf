package org.halfplane.io.project;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule;
import org.halfplane.data.Limits;
import org.halfplane.data.TruthWords;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.model.CategoryVariable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** A model's inputs and target in its file. */
final class ColumnsJson {
    private enum InputKind {
        NUMBER,
        CATEGORY
    }

    private enum TargetKind {
        CLASSES,
        NUMBERS
    }

    private ColumnsJson() {}

    static List<?> of(Encoding encoding) {
        return encoding.inputs().stream().map(ColumnsJson::of).toList();
    }

    static Encoding encoding(JsonField list) {
        Encoding encoding = new Encoding(list.each(ColumnsJson::input));
        distinct(list, encoding.names(), 1, Limits.COLUMNS);
        return encoding;
    }

    static Object of(Target target) {
        if (target instanceof Target.Numbers numbers) {
            List<?> columns = numbers.variables().stream().map(ColumnsJson::of).toList();
            return Json.object(
                    "kind", Formats.word(TargetKind.NUMBERS), "columns", columns, "log_factors", numbers.logFactors());
        }
        return Json.object(
                "kind",
                Formats.word(TargetKind.CLASSES),
                "name",
                target.columns().get(0),
                "classes",
                target.names());
    }

    static Target target(JsonField field) {
        if (field.get("kind").oneOf(TargetKind.values()) == TargetKind.NUMBERS) {
            Target.Numbers target = new Target.Numbers(field.get("columns").each(ColumnsJson::numericVariable));
            distinct(field.get("columns"), target.names(), 1, Limits.COLUMNS);
            JsonField factors = field.get("log_factors");
            if (factors.isPresent() && factors.each(JsonField::positive).size() != target.outputs()) {
                throw factors.mustBe("a list with a number for each column");
            }
            return factors.isPresent()
                    ? new Target.Numbers(target.variables(), factors.each(JsonField::positive))
                    : target;
        }
        JsonField classes = field.get("classes");
        return new Target.Classes(field.get("name").text(), distinct(classes, classes.texts(), 2, Limits.CLASSES));
    }

    /** Adds the rule's members to a column's object. */
    static void put(CellRule rule, Map<String, @Nullable Object> column) {
        column.put("censored", Formats.word(rule.censored()));
        column.put("sentinels", rule.sentinels());
        if (rule.truthWords()) {
            column.put("truth_words", true);
        }
    }

    static CellRule rule(JsonField column) {
        return new CellRule(
                column.get("censored").oneOf(CellRule.Censored.values()),
                column.get("sentinels").each(JsonField::number),
                readsTruthWords(column));
    }

    private static boolean readsTruthWords(JsonField column) {
        return column.get("truth_words").isPresent()
                && column.get("truth_words").flag();
    }

    private static Object of(Input input) {
        Map<String, @Nullable Object> object = Json.object("name", input.name());
        if (!input.isCategory()) {
            object.put("kind", Formats.word(InputKind.NUMBER));
            object.put("unit", input.unit());
            put(input.rule(), object);
            object.put("fill", input.typical());
            object.put("min", input.min());
            object.put("max", input.max());
            object.put("log", input.scale().log());
            object.put("floor", input.scale().floor());
            object.put("offset", input.scale().offset());
            object.put("spread", input.scale().spread());
            Fence fence = input.scale().fence();
            object.put("fence", fence.equals(Fence.NONE) ? null : List.of(fence.low(), fence.high()));
        } else {
            object.put("kind", Formats.word(InputKind.CATEGORY));
            object.put("labels", input.labels());
            object.put("fill", input.describe(input.typical()));
            if (input instanceof CategoryVariable category && category.truthWords()) {
                object.put("truth_words", true);
            }
        }
        return object;
    }

    private static Input input(JsonField field) {
        if (field.get("kind").oneOf(InputKind.values()) == InputKind.NUMBER) {
            return numericVariable(field);
        }
        List<String> labels = distinct(field.get("labels"), field.get("labels").texts(), 1, Limits.COLUMNS);
        int fill = labels.indexOf(field.get("fill").text());
        if (fill < 0) {
            throw field.get("fill").mustBe("one of the labels");
        }
        if (readsTruthWords(field) && !TruthWords.arePair(labels)) {
            throw field.get("labels").mustBe("a word for true and a word for false, since truth_words is set");
        }
        return new CategoryVariable(field.get("name").text(), labels, fill, readsTruthWords(field));
    }

    private static Fence fence(JsonField field) {
        List<Double> ends = field.each(JsonField::number);
        if (ends.size() != 2 || ends.get(0) >= ends.get(1)) {
            throw field.mustBe("a lower and a higher number");
        }
        return new Fence(ends.get(0), ends.get(1));
    }

    private static NumericVariable numericVariable(JsonField field) {
        boolean log = field.get("log").flag();
        double min = field.get("min").number();
        if (field.get("max").number() <= min) {
            throw field.get("max").mustBe("above min");
        }
        Scale scale = new Scale(
                log,
                log ? field.get("floor").positive() : 0,
                field.get("offset").number(),
                field.get("spread").positive(),
                field.get("fence").isPresent() ? fence(field.get("fence")) : Fence.NONE);
        return new NumericVariable(
                field.get("name").text(),
                field.get("unit").text(),
                rule(field),
                scale,
                field.get("fill").number(),
                min,
                field.get("max").number());
    }

    static List<String> distinct(JsonField list, List<String> names, int least, int most) {
        if (names.size() < least || names.size() > most || new HashSet<>(names).size() < names.size()) {
            throw list.mustBe("a list of " + least + " to " + most + ", with no name twice");
        }
        return names;
    }
}
