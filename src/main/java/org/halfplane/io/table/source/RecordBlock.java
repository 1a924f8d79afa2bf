package org.halfplane.io.table.source;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.halfplane.data.Limits;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Consecutive records of a file. Cells are ranges of one text, so that reading a number allocates nothing. */
public final class RecordBlock {
    private final String file;
    private final boolean last;
    private final StringBuilder added = new StringBuilder();
    private final BitSet typed = new BitSet();
    private String text;
    private int[] bounds;
    private int[] firstCell = new int[256];
    private int[] lines = new int[256];
    private int cells;
    private int rows;

    /** Cells are added either as ranges of {@code text} or, if that is empty, as strings. */
    RecordBlock(String file, String text, boolean last) {
        this.file = file;
        this.text = text;
        this.last = last;
        bounds = new int[64 + text.length() / 3];
    }

    void beginRow(int line) {
        if (rows + 2 > lines.length) {
            lines = Arrays.copyOf(lines, 2 * lines.length);
            firstCell = Arrays.copyOf(firstCell, lines.length);
        }
        lines[rows++] = line;
        firstCell[rows] = cells;
    }

    void add(int from, int to) {
        if (cells - firstCell[rows - 1] >= Limits.COLUMNS) {
            if (to > from) {
                throw new BadInput(file + " has more columns than the limit of " + Formats.count(Limits.COLUMNS) + ".");
            }
            return;
        }
        if (to - from > Limits.CELL_BYTES / 3) {
            checkSize((text.isEmpty() ? added : text).subSequence(from, to).toString());
        }
        if (2 * cells + 2 > bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * cells] = from;
        bounds[2 * cells + 1] = to;
        firstCell[rows] = ++cells;
    }

    private void checkSize(String cell) {
        if (cell.getBytes(StandardCharsets.UTF_8).length > Limits.CELL_BYTES) {
            throw new BadInput("Line " + lines[rows - 1] + " of " + file + " has a cell past the limit of 1 MB.");
        }
    }

    void add(String cell) {
        int from = added.length();
        add(from, added.append(cell).length());
    }

    /** A number that a workbook holds as a number, so that its point is never a thousands mark. */
    void addTyped(String number) {
        typed.set(cells);
        add(number);
    }

    RecordBlock finish() {
        if (text.isEmpty()) {
            text = added.toString();
        }
        return this;
    }

    /** Whether the file ends here. The last block is long enough to hold any footer. */
    public boolean isLast() {
        return last;
    }

    public int rows() {
        return rows;
    }

    /** Where the record begins, counted from 1. */
    public int line(int row) {
        return lines[row];
    }

    public int width(int row) {
        return firstCell[row + 1] - firstCell[row];
    }

    public String text() {
        return text;
    }

    public int from(int row, int column) {
        return column < width(row) ? bounds[2 * (firstCell[row] + column)] : 0;
    }

    public int to(int row, int column) {
        return column < width(row) ? bounds[2 * (firstCell[row] + column) + 1] : 0;
    }

    public boolean isTyped(int row, int column) {
        return column < width(row) && typed.get(firstCell[row] + column);
    }

    public String written(int row, int column) {
        return text.substring(from(row, column), to(row, column));
    }

    /** Without padding. */
    public String cell(int row, int column) {
        int from = from(row, column);
        int to = to(row, column);
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    public List<String> cells(int row) {
        String[] all = new String[width(row)];
        Arrays.setAll(all, column -> cell(row, column));
        return Arrays.asList(all);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B));
    }
}
