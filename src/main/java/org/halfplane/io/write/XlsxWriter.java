package org.halfplane.io.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** One sheet of a workbook, whose first row is the header. Text stays exact and is never a formula. */
public final class XlsxWriter implements TableWriter {
    private static final int CELL_LENGTH = 32_767;
    private static final int ROWS_HELD = 256;

    /** What XML cannot hold, and the start of text that would be taken for its escape. */
    private static final Pattern ESCAPED =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

    private final Workbook book;
    private final Worksheet sheet;
    private int row;
    private int column;

    public XlsxWriter(OutputStream out) {
        book = new Workbook(out, "Halfplane", "1.0");
        sheet = book.newWorksheet("Table");
        sheet.freezePane(0, 1);
    }

    /** Puts text in any sheet's cell, exactly as it is. */
    public static void put(Worksheet sheet, int row, int column, String text) {
        if (text.length() > CELL_LENGTH) {
            throw new BadInput(Formats.quoted(text) + " is longer than the " + Formats.count(CELL_LENGTH)
                    + " characters that a workbook's cell holds. Choose another format.");
        }
        String escaped = ESCAPED.matcher(text)
                .replaceAll(match -> String.format(
                        Locale.ROOT, "_x%04X_", (int) match.group().charAt(0)));
        // Shared strings stay in memory, but only they keep the spaces at their ends.
        if (text.strip().equals(text)) {
            sheet.inlineString(row, column, escaped);
        } else {
            sheet.value(row, column, escaped);
        }
    }

    @Override
    public void text(String text) {
        int at = next();
        if (!text.isEmpty()) {
            put(sheet, row, at, text);
        }
        if (row == 0) {
            sheet.style(0, at).bold().set();
            sheet.width(at, Math.min(40, Math.max(12, text.length() + 3)));
        }
    }

    @Override
    public void number(double value) {
        if (Double.isFinite(value)) {
            sheet.value(row, next(), value);
        } else {
            text(Double.isNaN(value) ? "" : Formats.exact(value));
        }
    }

    private int next() {
        if (row == Worksheet.MAX_ROWS || column == Worksheet.MAX_COLS) {
            throw new BadInput("A workbook holds at most " + Formats.count(Worksheet.MAX_ROWS, "row") + " and "
                    + Formats.count(Worksheet.MAX_COLS, "column") + ". Write a .csv file instead.");
        }
        return column++;
    }

    @Override
    public void endRow() throws IOException {
        row++;
        column = 0;
        if (row % ROWS_HELD == 0) {
            sheet.flush();
        }
    }

    @Override
    public void finish() throws IOException {
        book.finish();
    }

    @Override
    public List<String> notes() {
        return List.of();
    }
}
