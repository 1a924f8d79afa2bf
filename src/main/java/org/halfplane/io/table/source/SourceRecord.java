package org.halfplane.io.table.source;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.data.Limits;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/**
 * One record of a text file, or one row of a sheet. Cells past its end read as empty.
 *
 * @param line the line where it begins, counted from 1
 * @param storedNumbers the columns that a workbook stores as numbers, where a point is never a thousands mark
 */
public record SourceRecord(int line, List<String> written, BitSet storedNumbers) {
    /** Refuses a record with too many columns or too large a cell. Empty cells past the column limit are dropped. */
    static SourceRecord checked(String file, int line, List<String> cells, BitSet storedNumbers) {
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (column >= Limits.COLUMNS && !cell.isEmpty()) {
                throw new BadInput(file + " has more columns than the limit of " + Formats.count(Limits.COLUMNS) + ".");
            } else if (cell.length() > Limits.CELL_BYTES / 3
                    && cell.getBytes(StandardCharsets.UTF_8).length > Limits.CELL_BYTES) {
                throw new BadInput("Line " + line + " of " + file + " has a cell past the limit of 1 MB.");
            }
        }
        List<String> kept = cells.size() > Limits.COLUMNS ? List.copyOf(cells.subList(0, Limits.COLUMNS)) : cells;
        return new SourceRecord(line, kept, storedNumbers);
    }

    public int width() {
        return written.size();
    }

    /** The cell as the file has it. */
    public String written(int column) {
        return column < width() ? written.get(column) : "";
    }

    /** The cell without the blanks and invisible characters around it. */
    public String cell(int column) {
        String text = written(column);
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    public List<String> cells() {
        return IntStream.range(0, width()).mapToObj(this::cell).toList();
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B));
    }
}
