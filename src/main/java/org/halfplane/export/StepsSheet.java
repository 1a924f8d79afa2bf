package org.halfplane.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dhatim.fastexcel.Worksheet;
import org.halfplane.data.BadInput;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.data.Words;
import org.halfplane.export.WeightsSheet.Constant;
import org.halfplane.model.Category;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Quantity;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;

/**
 * The workbook's working: a column for each step of the formula, and a row for each row of inputs. Formulas are kept
 * with {@link #ROW} in place of the row's number. They hold none of the user's text, only addresses.
 */
final class StepsSheet {
    static final String ROW = "§";

    /** A spreadsheet's EXP fails where a double's would be infinite. */
    private static final Notation NOTATION = new Notation("EXP(MIN(709,%s))", "LN(%s)", "TANH(%s)", "IF(%s>0,%s,%s)");

    private final Formula formula;
    private final WeightsSheet weights;
    private final List<String> titles = new ArrayList<>();
    private final List<String> formulas = new ArrayList<>();
    private final List<String> results = new ArrayList<>();
    private String notes = "\"\"";

    StepsSheet(Formula formula, WeightsSheet weights) {
        this.formula = formula;
        this.weights = weights;
        List<Input> inputs = formula.encoding().inputs();
        add("In use", "");
        List<String> values = new ArrayList<>();
        for (Input input : inputs) {
            // By INDEX, so that cutting, pasting and deleting rows of inputs cannot move the reference.
            String cell = write("INDEX(%s!$%s:$%<s,ROW())", Spreadsheet.PREDICT, Grid.letters(values.size()));
            values.add(input instanceof Quantity quantity ? read(quantity, cell) : read((Category) input, cell));
        }
        int first = titles.size();
        for (int i = 0; i < inputs.size(); i++) {
            encode(inputs.get(i), values.get(i));
        }
        String last = since(first);
        if (formula.hidden().nodes() > 0) {
            last = hidden(last);
        }
        answer(last);
        results.add(add("Note", "MID(" + notes + ",3,1000)"));
        if (titles.size() > Worksheet.MAX_COLS) {
            throw new BadInput("This model needs " + Words.count(titles.size(), "column") + " of formulas, past a"
                    + " workbook's limit of " + Words.count(Worksheet.MAX_COLS) + ". Choose another format.");
        }
    }

    /** A cell as labels are compared: a number as it is, and text without its case and extra spaces. */
    static String key(String cell) {
        return write(
                "IFERROR(IF(ISLOGICAL(%1$s),IF(%1$s,\"true\",\"false\"),IF(ISNUMBER(%1$s),%1$s,"
                        + "LOWER(TRIM(SUBSTITUTE(SUBSTITUTE(%1$s,CHAR(10),\" \"),\"\u00a0\",\" \"))))),\"\")",
                cell);
    }

    /** The value, or "" if it is missing. Text with digits that is not a number gives an error. */
    private String read(Quantity quantity, String cell) {
        String raw = add(quantity.name() + ": cell", key(cell));
        String digits = write("TRIM(MID(%1$s,1+OR(LEFT(%1$s)=\"<\",LEFT(%1$s)=\">\")+(MID(%1$s,2,1)=\"=\"),99))", raw);
        // A point is a decimal point everywhere. A comma means what it does on the user's machine.
        String parsed = write(
                "IF(COUNT(FIND({\"%%\",\"/\",\":\"},%2$s))>0,NA(),IF(ISNUMBER(FIND(\",\",%2$s)),VALUE(%1$s),_xlfn.NUMBERVALUE(%1$s,\".\",\",\")))",
                digits, raw);
        String number = add(
                quantity.name() + ": number",
                write(
                        "IF(ISNUMBER(%1$s),%1$s,IF(OR(LEFT(%1$s)=\"#\",COUNT(FIND({0,1,2,3,4,5,6,7,8,9},%1$s))=0),\"\",%2$s))",
                        raw, parsed));
        String plain = quantity.rule().sentinels().isEmpty()
                ? number
                : write("IF(SUMPRODUCT(--(%s=%s))>0,\"\",%<s)", weights.sentinels(quantity), number);
        String value = add(
                quantity.name() + ": value",
                write(
                        "IF(%1$s=\"\",\"\",IF(LEFT(%2$s)=\"<\",%3$s,IF(LEFT(%2$s)=\">\",%4$s,%5$s)))",
                        number, raw, limit(quantity, Mark.BELOW, number), limit(quantity, Mark.ABOVE, number), plain));
        note(
                weights.of(quantity, Constant.NAME),
                write(
                        "IF(ISERROR(%1$s),\" is not a number\",IF(%1$s=\"\",\" is missing: filled\","
                                + "IF(OR(%1$s<%2$s,%1$s>%3$s),\" is outside the training range\",\"\")))",
                        value, weights.of(quantity, Constant.MIN), weights.of(quantity, Constant.MAX)));
        return value;
    }

    private String limit(Quantity quantity, Mark mark, String number) {
        return Double.isNaN(quantity.rule().apply(1, mark))
                ? "\"\""
                : number + "*" + weights.of(quantity, mark == Mark.BELOW ? Constant.BELOW : Constant.ABOVE);
    }

    /** The label's number from 1, or 0 if it is missing or unseen. */
    private String read(Category category, String cell) {
        WeightsSheet.Lookup lookup = weights.of(category);
        String raw = add(category.name() + ": cell", key(cell));
        String value = add(
                category.name() + ": label number",
                write("SUMPRODUCT(MAX(EXACT(%s,%s&\"\")*%s))", lookup.keys(), raw, lookup.positions()));
        note(
                lookup.name(),
                write("IF(%s>0,\"\",IF(%s=\"\",\" is missing: filled\",\" is an unseen category\"))", value, raw));
        return value;
    }

    /** Each input's notes are added to those before it, since one formula for all would be too long. */
    private void note(String name, String remark) {
        notes = add("Notes so far", write("LEFT(%1$s&IF(%3$s=\"\",\"\",\"; \"&%2$s&%3$s),1000)", notes, name, remark));
    }

    private void encode(Input input, String value) {
        if (input instanceof Quantity quantity) {
            String filled = write("IF(%1$s=\"\",%2$s,%1$s)", value, weights.of(quantity, Constant.FILL));
            add(
                    input.featureName(0) + ": scaled",
                    NOTATION.scaled(
                            filled,
                            quantity.scale().log(),
                            weights.of(quantity, Constant.FLOOR),
                            weights.of(quantity, Constant.OFFSET),
                            weights.of(quantity, Constant.SPREAD)));
            return;
        }
        String fill = weights.of((Category) input).fill();
        for (int label = 0; label < input.width(); label++) {
            add(input.featureName(label), write("IF(IF(%1$s=0,%2$s,%1$s)=%3$d,1,0)", value, fill, label + 1));
        }
    }

    private String hidden(String features) {
        int first = titles.size();
        for (int j = 0; j < formula.hidden().nodes(); j++) {
            String q = "(" + weights.sum(formula.hidden(), j, features) + ")";
            add(Model.nodeName(j), NOTATION.activated(formula.activation(), q));
        }
        return since(first);
    }

    private void answer(String last) {
        Target target = formula.target();
        int first = titles.size();
        List<String> z = new ArrayList<>();
        for (int k = 0; k < target.outputs(); k++) {
            z.add(add(target.names().get(k) + ": sum", weights.sum(formula.output(), k, last)));
        }
        String sums = since(first);
        for (int k = 0; k < target.names().size(); k++) {
            String answer;
            if (target instanceof Target.Numbers numbers) {
                Quantity quantity = numbers.quantities().get(k);
                answer = NOTATION.unscaled(
                        z.get(k),
                        quantity.scale().log(),
                        weights.of(quantity, Constant.OFFSET),
                        weights.of(quantity, Constant.SPREAD));
            } else if (target.loss() == Loss.LOGISTIC) {
                answer = NOTATION.probability(k, z.get(0));
            } else {
                answer = write("EXP(%1$s-MAX(%2$s))/SUMPRODUCT(EXP(%2$s-MAX(%2$s)))", z.get(k), sums);
            }
            results.add(add(target.names().get(k), answer));
        }
        if (target instanceof Target.Classes) {
            String chosen = target.loss() == Loss.LOGISTIC
                    ? write("IF(%s>%s,1,2)", results.get(0), weights.cut())
                    : write("MATCH(MAX(%1$s),%1$s,0)", since(first + target.outputs()));
            results.add(
                    0,
                    add(
                            "Predicted class",
                            write(
                                    "INDEX(%s,1,%s)",
                                    weights.classes(target.names().size()), chosen)));
        }
    }

    /** The formulas of the predicted class, if there is one, then each answer, then the note. */
    List<String> results() {
        return results.stream()
                .map(cell -> write("INDEX(%s!%s:%<s,ROW())", Spreadsheet.STEPS, cell.replace(ROW, "")))
                .toList();
    }

    /** @param lastRow the cell that holds the number of the last row with any input */
    void fill(Grid grid, String lastRow) throws IOException {
        grid.sheet().freezePane(1, 1);
        grid.heading(0, 0, titles, Grid.GREY);
        for (int column = 0; column < titles.size(); column++) {
            grid.sheet().width(column, 16);
        }
        for (int row = 1; row <= Spreadsheet.ROWS; row++) {
            grid.formula(row, 0, "ROW()<=" + lastRow);
            for (int column = 1; column < formulas.size(); column++) {
                grid.formula(row, column, formulas.get(column).replace(ROW, String.valueOf(row + 1)));
            }
            grid.sheet().flush();
        }
    }

    /** Adds a column, and returns the address of its cell in the row. */
    private String add(String title, String step) {
        titles.add(title);
        formulas.add("IF($A" + ROW + "," + step + ",\"\")");
        return address(titles.size() - 1);
    }

    private String since(int column) {
        return address(column) + ":" + address(titles.size() - 1);
    }

    private static String address(int column) {
        return "$" + Grid.letters(column) + ROW;
    }

    private static String write(String pattern, Object... parts) {
        return String.format(Locale.ROOT, pattern, parts);
    }
}
