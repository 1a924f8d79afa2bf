package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.text.Formats;

/** One record, with what each of its cells looks like. */
record ClassifiedRecord(int number, List<String> cells, List<CellKind> looks, BitSet filledColumns) {
    private static final Pattern RULE = Pattern.compile("[-=:+|_ ]*[-=]{3}[-=:+|_ ]*|:-+:?|-+:");
    private static final Pattern SCRAP = Pattern.compile("[,;]*");

    static ClassifiedRecord of(RecordBlock block, int row) {
        return of(block.line(row), block.cells(row));
    }

    static ClassifiedRecord of(int number, List<String> cells) {
        List<CellKind> looks = new ArrayList<>(cells.size());
        BitSet filled = new BitSet();
        for (String cell : cells) {
            CellKind look = CellKind.of(cell);
            filled.set(
                    looks.size(),
                    look != CellKind.EMPTY
                            && (",;".indexOf(cell.charAt(0)) < 0
                                    || !SCRAP.matcher(cell).matches()));
            looks.add(look);
        }
        return new ClassifiedRecord(number, cells, looks, filled);
    }

    int width() {
        return cells.size();
    }

    String cell(int column) {
        return column >= 0 && column < width() ? cells.get(column) : "";
    }

    CellKind look(int column) {
        return column >= 0 && column < width() ? looks.get(column) : CellKind.EMPTY;
    }

    /** Whether a cell holds more than the separators that another program left behind. */
    boolean isFilled(int column) {
        return column >= 0 && filledColumns.get(column);
    }

    IntStream filled() {
        return filledColumns.stream();
    }

    int fill() {
        return filledColumns.cardinality();
    }

    /** The first filled column; -1 if there is none. */
    int first() {
        return filledColumns.nextSetBit(0);
    }

    /** Empty, or a rule drawn across the page. */
    boolean isBlank() {
        return look(first()) != CellKind.NUMBER
                && filled().allMatch(column -> cell(column).length() < 400
                        && RULE.matcher(cell(column)).matches());
    }

    /** A comment beyond doubt, where "#1" might be a sample's name. */
    boolean isRemark() {
        return cell(0).startsWith("# ") || cell(0).equals("#");
    }

    boolean startsAsComment() {
        return (cell(0).startsWith("#") && (look(0) == CellKind.WORD || cell(0).endsWith("#")))
                || cell(0).startsWith("//")
                || cell(0).startsWith("% ")
                || (cell(0).equals("%") && look(1) == CellKind.WORD);
    }

    int values(BitSet columns) {
        return (int) columns.stream().filter(column -> look(column).isValue()).count();
    }

    int words(BitSet columns) {
        return (int)
                columns.stream().filter(column -> look(column) == CellKind.WORD).count();
    }

    /** Its start, for a note. */
    String quoted() {
        return Formats.quoted(filled().limit(12).mapToObj(this::cell).collect(Collectors.joining(" ")));
    }
}
