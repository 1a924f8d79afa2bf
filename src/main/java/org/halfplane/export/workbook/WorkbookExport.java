package org.halfplane.export.workbook;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.halfplane.model.Formula;
import org.halfplane.text.Formats;

/** Exports a model as a workbook of live formulas. Inputs pasted into its first sheet are predicted beside them. */
public final class WorkbookExport {
    static final int ROWS = 1_000;
    static final String PREDICT = "Predict";
    static final String STEPS = "Steps";

    private static final String INPUT_COLOUR = "DDEEFF";

    private WorkbookExport() {}

    public static void write(Formula formula, OutputStream out) throws IOException {
        Workbook book = new Workbook(out, "Halfplane", "1.0");
        SheetCells predict = new SheetCells(book.newWorksheet(PREDICT));
        SheetCells weights = new SheetCells(book.newWorksheet("Weights"));
        SheetCells steps = new SheetCells(book.newWorksheet(STEPS));
        SheetCells about = new SheetCells(book.newWorksheet("About"));
        StepsSheet working = new StepsSheet(formula, new WeightsSheet(weights, formula));
        predict(predict, formula, working.results());
        String lastRow = about(about, formula);
        // The library streams one sheet at a time, and the Steps sheet is too large to keep in memory.
        predict.sheet().finish();
        weights.sheet().finish();
        working.steps.fill(steps, lastRow);
        steps.sheet().finish();
        book.finish();
    }

    private static void predict(SheetCells cells, Formula formula, List<String> results) throws IOException {
        List<String> inputs = formula.encoding().names();
        List<String> outputs = formula.resultNames();
        cells.sheet().freezePane(0, 1);
        cells.heading(0, 0, inputs, INPUT_COLOUR);
        cells.heading(0, inputs.size(), outputs, SheetCells.GREY);
        int columns = inputs.size() + outputs.size();
        for (int column = 0; column < columns; column++) {
            String title = column < inputs.size() ? inputs.get(column) : outputs.get(column - inputs.size());
            cells.sheet().width(column, column == columns - 1 ? 50 : Math.min(40, Math.max(13, title.length() + 3)));
        }
        for (int row = 1; row <= ROWS; row++) {
            for (int k = 0; k < results.size(); k++) {
                cells.formula(row, inputs.size() + k, results.get(k));
            }
            cells.sheet().flush();
        }
        cells.put(ROWS + 1, columns - 1, List.of("Rows from here on are not predicted."));
    }

    /** Writes the About sheet, and returns the address of its cell that finds the last row in use. */
    private static String about(SheetCells cells, Formula formula) {
        List<String> lines = List.of(
                "Paste up to " + Formats.count(ROWS, "row")
                        + " under the blue headings of Predict, unscaled and in that order of columns.",
                "A blank cell, or a word such as n.a., is missing and is filled as in training. It is never taken as zero.",
                "<0.5 and >10000 follow the model's rule. A value beyond an input's fence is held at the fence, with a note.",
                "Extra spaces in a label do not matter. Nor does letter case, unless it tells two labels apart.",
                "Weights holds every number in the model, with steepness multiplied in. Steps holds the working.",
                "Keep the columns of Predict where they are. There are no macros.");
        cells.sheet().width(0, 110);
        cells.heading(0, 0, List.of("A network exported from Halfplane: " + formula.summary()), SheetCells.GREY);
        for (int i = 0; i < lines.size(); i++) {
            cells.put(i + 2, 0, List.of(lines.get(i)));
        }
        int row = lines.size() + 3;
        int count = formula.encoding().inputs().size();
        String columns = PREDICT + "!$A:$" + SheetCells.letters(count - 1);
        String inputs = "INDEX(" + columns + ",2,1):INDEX(" + columns + "," + (ROWS + 1) + "," + count + ")";
        cells.put(row, 0, List.of("The last row of Predict that has an input. A blank row above it is predicted too."));
        cells.formula(row, 1, "SUMPRODUCT(MAX((1-ISBLANK(" + inputs + "))*ROW($C$2:$C$" + (ROWS + 1) + ")))");
        return cells.cell(row, 1);
    }
}
