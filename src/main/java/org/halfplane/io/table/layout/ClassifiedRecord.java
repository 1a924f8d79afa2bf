package org.halfplane.io.table.layout;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.Formats;

/** One record, with the kind of each of its cells. Columns outside it read as empty. */
record ClassifiedRecord(int lineNumber, List<String> cells, List<CellKind> kinds, BitSet filledColumns) {
    private static final Pattern HORIZONTAL_RULE = Pattern.compile("[-=:+|_ ]*[-=]{3}[-=:+|_ ]*|:-+:?|-+:");

    static ClassifiedRecord of(SourceRecord record) {
        return of(record.line(), record.cells());
    }

    static ClassifiedRecord of(int lineNumber, List<String> cells) {
        BitSet filled = new BitSet();
        for (int column = 0; column < cells.size(); column++) {
            // A cell of nothing but separators was left behind by another program, and counts as empty.
            filled.set(column, cells.get(column).chars().anyMatch(c -> c != ',' && c != ';'));
        }
        return new ClassifiedRecord(
                lineNumber, cells, cells.stream().map(CellKind::of).toList(), filled);
    }

    int width() {
        return cells.size();
    }

    String cell(int column) {
        return column >= 0 && column < width() ? cells.get(column) : "";
    }

    CellKind kind(int column) {
        return column >= 0 && column < width() ? kinds.get(column) : CellKind.EMPTY;
    }

    boolean isFilled(int column) {
        return column >= 0 && filledColumns.get(column);
    }

    IntStream filled() {
        return filledColumns.stream();
    }

    int filledCount() {
        return filledColumns.cardinality();
    }

    /** -1 if no column is filled. */
    int firstFilled() {
        return filledColumns.nextSetBit(0);
    }

    /** Whether it is empty, or only a horizontal rule such as "-----". */
    boolean isBlank() {
        return filled().mapToObj(this::cell)
                .allMatch(cell ->
                        cell.length() < 400 && HORIZONTAL_RULE.matcher(cell).matches());
    }

    /** Whether it is certainly a comment. "#1" is not, since it may be the name of a sample. */
    boolean isPlainComment() {
        return cell(0).startsWith("# ") || cell(0).equals("#");
    }

    boolean startsAsComment() {
        return (cell(0).startsWith("#") && (kind(0) == CellKind.WORD || cell(0).endsWith("#")))
                || cell(0).startsWith("//")
                || cell(0).startsWith("% ")
                || (cell(0).equals("%") && kind(1) == CellKind.WORD);
    }

    /** How many of these columns hold a number or a date. */
    long countValues(BitSet columns) {
        return columns.stream().filter(column -> kind(column).isValue()).count();
    }

    long countWords(BitSet columns) {
        return columns.stream().filter(column -> kind(column) == CellKind.WORD).count();
    }

    /** Its first cells in quotation marks, for a note. */
    String quoted() {
        return Formats.quoted(filled().limit(12).mapToObj(this::cell).collect(Collectors.joining(" ")));
    }
}
