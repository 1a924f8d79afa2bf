package org.halfplane.export.workbook;

import static org.halfplane.export.Notation.format;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.export.workbook.WeightsSheet.Constant;
import org.halfplane.model.Input;
import org.halfplane.text.LimitSign;

/** The workbook's steps from the cells that the user pastes to the network's features, with a note on what they met. */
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
            // By INDEX, so that cutting, pasting and deleting rows of inputs cannot move the reference.
            String cell = format("INDEX(%s!$%s:$%<s,ROW())", WorkbookExport.PREDICT, SheetCells.letters(values.size()));
            values.add(input.isCategory() ? readCategory(input, cell) : readNumber(input, cell));
        }
        int first = steps.size();
        for (int i = 0; i < inputs.size(); i++) {
            encode(inputs.get(i), values.get(i));
        }
        return steps.rangeFrom(first);
    }

    /** The formula of a row's whole note. */
    String note() {
        return "MID(" + notes + ",3,1000)";
    }

    /** A cell as labels are compared: a number as it is, and text without its case and extra spaces. */
    static String key(String cell) {
        return format(
                "IFERROR(IF(ISLOGICAL(%1$s),IF(%1$s,\"true\",\"false\"),IF(ISNUMBER(%1$s),%1$s,"
                        + "LOWER(TRIM(SUBSTITUTE(SUBSTITUTE(%1$s,CHAR(10),\" \"),\"\u00a0\",\" \"))))),\"\")",
                cell);
    }

    /** The value, or "" if it is missing. Text with digits that is not a number gives an error. */
    private String readNumber(Input input, String cell) {
        String raw = steps.add(input.name() + ": cell", key(cell));
        String digits = format("TRIM(MID(%1$s,1+OR(LEFT(%1$s)=\"<\",LEFT(%1$s)=\">\")+(MID(%1$s,2,1)=\"=\"),99))", raw);
        // A point is a decimal point everywhere. A comma means what it does on the user's machine.
        String parsed = format(
                "IF(COUNT(FIND({\"%%\",\"/\",\":\"},%2$s))>0,NA(),IF(ISNUMBER(FIND(\",\",%2$s)),VALUE(%1$s),_xlfn.NUMBERVALUE(%1$s,\".\",\",\")))",
                digits, raw);
        String number = steps.add(
                input.name() + ": number",
                format(
                        "IF(ISNUMBER(%1$s),%1$s,IF(OR(LEFT(%1$s)=\"#\",COUNT(FIND({0,1,2,3,4,5,6,7,8,9},%1$s))=0),\"\",%2$s))",
                        raw, parsed));
        String plain = input.rule().sentinels().isEmpty()
                ? number
                : format("IF(SUMPRODUCT(--(%s=%s))>0,\"\",%<s)", weights.sentinels(input), number);
        String value = steps.add(
                input.name() + ": value",
                format(
                        "IF(%1$s=\"\",\"\",IF(LEFT(%2$s)=\"<\",%3$s,IF(LEFT(%2$s)=\">\",%4$s,%5$s)))",
                        number,
                        raw,
                        limit(input, LimitSign.BELOW, number),
                        limit(input, LimitSign.ABOVE, number),
                        plain));
        note(
                weights.of(input, Constant.NAME),
                format(
                        "IF(ISERROR(%1$s),\" is not a number\",IF(%1$s=\"\",\" is missing: filled\","
                                + "IF(OR(%1$s<%2$s,%1$s>%3$s),\" is outside the training range\",\"\")))",
                        value, weights.of(input, Constant.MIN), weights.of(input, Constant.MAX)));
        return value;
    }

    private String limit(Input input, LimitSign mark, String number) {
        return Double.isNaN(input.rule().apply(1, mark))
                ? "\"\""
                : number + "*" + weights.of(input, mark == LimitSign.BELOW ? Constant.BELOW : Constant.ABOVE);
    }

    /** The label's number from 1, or 0 if it is missing or unseen. */
    private String readCategory(Input input, String cell) {
        WeightsSheet.Lookup lookup = weights.of(input);
        String raw = steps.add(input.name() + ": cell", key(cell));
        String value = steps.add(
                input.name() + ": label number",
                format("SUMPRODUCT(MAX(EXACT(%s,%s&\"\")*%s))", lookup.keys(), raw, lookup.positions()));
        note(
                lookup.name(),
                format("IF(%s>0,\"\",IF(%s=\"\",\" is missing: filled\",\" is an unseen category\"))", value, raw));
        return value;
    }

    /** Each input's notes are added to those before it, since one formula for all would be too long. */
    private void note(String name, String remark) {
        notes = steps.add(
                "Notes so far", format("LEFT(%1$s&IF(%3$s=\"\",\"\",\"; \"&%2$s&%3$s),1000)", notes, name, remark));
    }

    private void encode(Input input, String value) {
        if (!input.isCategory()) {
            String filled = format("IF(%1$s=\"\",%2$s,%1$s)", value, weights.of(input, Constant.FILL));
            steps.add(
                    input.featureName(0) + ": scaled",
                    StepColumns.NOTATION.scaled(
                            filled,
                            input.scale().log(),
                            weights.of(input, Constant.FLOOR),
                            weights.of(input, Constant.OFFSET),
                            weights.of(input, Constant.SPREAD)));
            return;
        }
        String fill = weights.of(input).fill();
        for (int label = 0; label < input.width(); label++) {
            steps.add(input.featureName(label), format("IF(IF(%1$s=0,%2$s,%1$s)=%3$d,1,0)", value, fill, label + 1));
        }
    }
}
