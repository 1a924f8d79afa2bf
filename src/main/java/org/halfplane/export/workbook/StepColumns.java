package org.halfplane.export.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Worksheet;
import org.halfplane.export.Notation;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * The columns of the Steps sheet: one formula each, repeated for every row of inputs. Formulas are stored with
 * {@link #ROW} in place of the row's number. They contain only addresses, and none of the user's text.
 */
final class StepColumns {
    static final String ROW = "§";

    /** EXP's argument is capped, because a spreadsheet gives an error on overflow and not infinity. */
    static final Notation NOTATION =
            new Notation("EXP(MIN(709,%s))", "LN(%s)", "TANH(%s)", "IF(%s>0,%s,%s)", "MIN(MAX(%s,%s),%s)");

    private final List<String> titles = new ArrayList<>();
    private final List<String> formulas = new ArrayList<>();

    StepColumns() {
        add("In use", "");
    }

    int size() {
        return titles.size();
    }

    void requireRoom() {
        if (size() > Worksheet.MAX_COLS) {
            throw new BadInput(
                    "This model needs " + Formats.count(size(), "column") + " of formulas, past a workbook's limit of "
                            + Formats.count(Worksheet.MAX_COLS) + ". Choose another format.");
        }
    }

    /** Writes the sheet. {@code lastRow} is the cell that holds the number of the last row with any input. */
    void fill(SheetCells cells, String lastRow) throws IOException {
        cells.sheet().freezePane(1, 1);
        cells.heading(0, 0, titles, SheetCells.GREY);
        for (int column = 0; column < titles.size(); column++) {
            cells.sheet().width(column, 16);
        }
        for (int row = 1; row <= WorkbookExport.ROWS; row++) {
            cells.formula(row, 0, "ROW()<=" + lastRow);
            for (int column = 1; column < formulas.size(); column++) {
                cells.formula(row, column, formulas.get(column).replace(ROW, String.valueOf(row + 1)));
            }
            cells.sheet().flush();
        }
    }

    /** Adds a column, and returns the address of its cell in the row. */
    String add(String title, String step) {
        titles.add(title);
        formulas.add("IF($A" + ROW + "," + step + ",\"\")");
        return address(titles.size() - 1);
    }

    /** The range from this column to the last so far. */
    String rangeFrom(int column) {
        return address(column) + ":" + address(titles.size() - 1);
    }

    private static String address(int column) {
        return "$" + SheetCells.letters(column) + ROW;
    }
}
