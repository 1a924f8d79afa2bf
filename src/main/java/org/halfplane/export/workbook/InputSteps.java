package org.halfplane.export.workbook;

import static org.halfplane.export.Notation.format;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.data.TruthWords;
import org.halfplane.export.workbook.WeightsSheet.Constant;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.text.LimitSign;
import org.jspecify.annotations.Nullable;

/** Writes the formulas that turn pasted cells into features, and the note that flags missing or unusual cells. */
final class InputSteps {
    private final StepColumns steps;
    private final WeightsSheet weights;
    private String notes = "\"\"";

    InputSteps(StepColumns steps, WeightsSheet weights) {
        this.steps = steps;
        this.weights = weights;
    }

    /** Adds the steps, and returns the range that holds the features. */
    String features(List<Input> inputs) {
        List<String> values = new ArrayList<>();
        for (Input input : inputs) {
            // Use INDEX, so that cutting, pasting or deleting rows of inputs cannot move the reference.
            String cell = format("INDEX(%s!$%s:$%<s,ROW())", WorkbookExport.PREDICT, SheetCells.letters(values.size()));
            values.add(input.isCategory() ? readCategory(input, cell) : readNumber(input, cell));
        }
        int first = steps.size();
        for (int i = 0; i < inputs.size(); i++) {
            encode(inputs.get(i), values.get(i));
        }
        return steps.rangeFrom(first);
    }

    /** The formula for a row's complete note, without its leading "; ". */
    String note() {
        return "MID(" + notes + ",3,1000)";
    }

    /** A formula that normalises a cell for matching: a number is unchanged, and text is trimmed and lower-cased. */
    static String key(String cell) {
        return format(
                "IFERROR(IF(ISLOGICAL(%1$s),IF(%1$s,\"true\",\"false\"),IF(ISNUMBER(%1$s),%1$s,LOWER(%2$s))),\"\")",
                cell, trimmed(cell));
    }

    /** Like {@link #key}, but it keeps the letter case. */
    static String casedKey(String cell) {
        return format("IFERROR(%s,\"\")", trimmed(cell));
    }

    private static String trimmed(String cell) {
        return format("TRIM(SUBSTITUTE(SUBSTITUTE(%s,CHAR(10),\" \"),\"\u00a0\",\" \"))", cell);
    }

    /** A condition that the cell holds one of these words. */
    private static String isAmong(String cell, List<String> words) {
        return format("SUMPRODUCT(--EXACT(%s,{\"%s\"}))>0", cell, String.join("\",\"", words));
    }

    /** Adds steps that give the value, "" if it is missing, or an error for text with digits that is not a number. */
    private String readNumber(Input input, String cell) {
        String raw = steps.add(input.name() + ": cell", key(cell));
        String digits = format("TRIM(MID(%1$s,1+OR(LEFT(%1$s)=\"<\",LEFT(%1$s)=\">\")+(MID(%1$s,2,1)=\"=\"),99))", raw);
        // A point is always a decimal point. A comma is read as the user's locale reads it.
        String parsed = format(
                "IF(COUNT(FIND({\"%%\",\"/\",\":\"},%2$s))>0,NA(),IF(ISNUMBER(FIND(\",\",%2$s)),VALUE(%1$s),_xlfn.NUMBERVALUE(%1$s,\".\",\",\")))",
                digits, raw);
        String word = input.rule().truthWords()
                ? format("IF(%s,1,IF(%s,0,\"\"))", isAmong(raw, TruthWords.TRUE), isAmong(raw, TruthWords.FALSE))
                : "\"\"";
        String number = steps.add(
                input.name() + ": number",
                format(
                        "IF(ISNUMBER(%1$s),%1$s,IF(OR(LEFT(%1$s)=\"#\",COUNT(FIND({0,1,2,3,4,5,6,7,8,9},%1$s))=0),%3$s,%2$s))",
                        raw, parsed, word));
        String plain = input.rule().sentinels().isEmpty()
                ? number
                : format("IF(SUMPRODUCT(--(%s=%s))>0,\"\",%<s)", weights.sentinels(input), number);
        String below = limit(input, LimitSign.BELOW, number);
        String above = limit(input, LimitSign.ABOVE, number);
        String choice = "IF(%1$s=\"\",\"\",IF(LEFT(%2$s)=\"<\",%3$s,IF(LEFT(%2$s)=\">\",%4$s,%5$s)))";
        String value = steps.add(input.name() + ": value", format(choice, number, raw, below, above, plain));
        String remark = format(
                "IF(OR(%1$s<%2$s,%1$s>%3$s),\" is outside the training range\",\"\")",
                value, weights.of(input, Constant.MIN), weights.of(input, Constant.MAX));
        if (!input.scale().fence().equals(Fence.NONE)) {
            remark = format(
                    "IF(OR(%1$s<%2$s,%1$s>%3$s),\" is far outside the training range: held at its fence\",%4$s)",
                    straightened(input, value),
                    weights.of(input, Constant.FENCE_LOW),
                    weights.of(input, Constant.FENCE_HIGH),
                    remark);
        }
        note(
                weights.of(input, Constant.NAME),
                format(
                        "IF(ISERROR(%1$s),\" is not a number\",IF(%1$s=\"\",\" is missing: filled\",%2$s))",
                        value, remark));
        return value;
    }

    private String straightened(Input input, String value) {
        return StepColumns.NOTATION.straightened(value, input.scale().log(), weights.of(input, Constant.FLOOR));
    }

    private String limit(Input input, LimitSign mark, String number) {
        String factor = weights.of(input, mark == LimitSign.BELOW ? Constant.BELOW : Constant.ABOVE);
        return Double.isNaN(input.rule().apply(1, mark)) ? "\"\"" : number + "*" + factor;
    }

    /** Adds steps that give the label's number from 1, or 0 if it is missing or unseen. */
    private String readCategory(Input input, String cell) {
        WeightsSheet.Lookup lookup = weights.of(input);
        String raw = steps.add(input.name() + ": cell", key(cell));
        // The cell is read in a step of its own, because ROW() gives an array inside SUMPRODUCT.
        String cased =
                lookup.cased() == null ? raw : steps.add(input.name() + ": cell in its own case", casedKey(cell));
        String value = steps.add(
                input.name() + ": label number", match(lookup.cased(), cased) + "+" + match(lookup.anyCase(), raw));
        note(
                lookup.name(),
                format("IF(%s>0,\"\",IF(%s=\"\",\" is missing: filled\",\" is an unseen category\"))", value, raw));
        return value;
    }

    /** The label number of the spelling that equals the key, or 0. */
    private static String match(WeightsSheet.@Nullable Spellings spellings, String key) {
        return spellings == null
                ? "0"
                : format("SUMPRODUCT(MAX(EXACT(%s,%s&\"\")*%s))", spellings.keys(), key, spellings.positions());
    }

    /** Appends one input's remark to the notes so far. A single formula for all inputs would be too long. */
    private void note(String name, String remark) {
        notes = steps.add(
                "Notes so far", format("LEFT(%1$s&IF(%3$s=\"\",\"\",\"; \"&%2$s&%3$s),1000)", notes, name, remark));
    }

    private void encode(Input input, String value) {
        if (!input.isCategory()) {
            String filled = format("IF(%1$s=\"\",%2$s,%1$s)", value, weights.of(input, Constant.FILL));
            String held = StepColumns.NOTATION.held(
                    straightened(input, filled),
                    input.scale().fence(),
                    weights.of(input, Constant.FENCE_LOW),
                    weights.of(input, Constant.FENCE_HIGH));
            String offset = weights.of(input, Constant.OFFSET);
            String spread = weights.of(input, Constant.SPREAD);
            String scaled = StepColumns.NOTATION.scaled(held, offset, spread);
            steps.add(input.featureName(0) + ": scaled", scaled);
            return;
        }
        String fill = weights.of(input).fill();
        for (int label = 0; label < input.width(); label++) {
            steps.add(input.featureName(label), format("IF(IF(%1$s=0,%2$s,%1$s)=%3$d,1,0)", value, fill, label + 1));
        }
    }
}
