package org.halfplane.export.workbook;

import java.util.List;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.XmlEscapeHelper;
import org.halfplane.io.write.XlsxWriter;

/** Writes to one sheet of the workbook, and gives its cells' addresses. Rows and columns count from 0. */
public record SheetCells(Worksheet sheet) {
    static final String GREY = "EEF1F4";

    /** Writes text or numbers from this cell rightward. NaN leaves its cell blank. */
    void put(int row, int column, List<?> values) {
        for (int i = 0; i < values.size(); i++) {
            if (!(values.get(i) instanceof Number number)) {
                XlsxWriter.put(sheet, row, column + i, values.get(i).toString());
            } else if (Double.isFinite(number.doubleValue())) {
                sheet.value(row, column + i, number);
            }
        }
    }

    void heading(int row, int column, List<String> titles, String colour) {
        put(row, column, titles);
        for (int i = 0; i < titles.size(); i++) {
            sheet.style(row, column + i).bold().fillColor(colour).set();
        }
    }

    void formula(int row, int column, String formula) {
        // Escape it here: the library writes a formula into the XML unchanged.
        sheet.formula(row, column, XmlEscapeHelper.escape(formula));
    }

    /** An absolute address, such as "Weights!$B$3". */
    String cell(int row, int column) {
        return sheet.getName() + "!" + fixed(row, column);
    }

    /** An absolute range, such as "Weights!$B$3:$D$3". */
    String range(int top, int left, int bottom, int right) {
        return cell(top, left) + ":" + fixed(bottom, right);
    }

    private static String fixed(int row, int column) {
        return "$" + letters(column) + "$" + (row + 1);
    }

    public static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }
}
