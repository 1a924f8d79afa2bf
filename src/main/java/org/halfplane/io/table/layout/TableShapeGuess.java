package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.SeparatorGuess;

/** The first records of a file, and the shape of the table that they show. */
final class TableShapeGuess {
    private static final int MOST_LINES = 1_000;
    private static final int MOST_CELLS = 8_000;

    /** The records that are not blank. */
    final List<ClassifiedRecord> lines = new ArrayList<>();

    /** How many cells the rows of the table have. */
    final int width;

    /** The columns of numbers or dates, where a word is a sign of a header. */
    final BitSet valued = new BitSet();

    /** The index of the first line that is plainly data; the line count if none is. */
    final int firstData;

    /** @param ragged whether a row ends at its last filled cell, as in a sheet */
    TableShapeGuess(RecordBlock block, boolean ragged, int fromLine) {
        int cells = 0;
        for (int row = 0;
                row < block.rows() && lines.size() < MOST_LINES && (cells < MOST_CELLS || lines.size() < 24);
                row++) {
            ClassifiedRecord line = ClassifiedRecord.of(block, row);
            boolean declaration = row == 0
                    && SeparatorGuess.DECLARATION
                            .matcher(line.cell(0) + (line.cell(0).length() == 4 ? "," : ""))
                            .matches();
            if (line.number() >= fromLine && !line.isBlank() && !declaration) {
                lines.add(line);
                cells += line.width();
            }
        }
        List<ClassifiedRecord> plain =
                lines.stream().filter(line -> !line.isRemark()).toList();
        width = ragged ? lines.stream().mapToInt(ClassifiedRecord::width).max().orElse(0) : commonestWidth(plain);
        List<ClassifiedRecord> wide = plain.stream()
                .filter(line -> ragged || 2 * line.width() > width)
                .toList();
        int[] fills = wide.stream()
                .filter(line -> line.looks().stream().anyMatch(CellKind::isValue))
                .flatMapToInt(
                        line -> IntStream.range(0, Math.min(8, line.fill())).map(vote -> Math.min(64, line.fill())))
                .sorted()
                .toArray();
        int usualFill = fills.length == 0 ? 0 : fills[fills.length / 2];
        List<ClassifiedRecord> full =
                wide.stream().filter(line -> 3 * line.fill() >= 2 * usualFill).toList();
        for (int column = 0; column < width; column++) {
            valued.set(column, isValued(full, column));
        }
        int first = full.stream()
                .filter(line -> line.values(valued) > line.words(valued) && !isCaption(line))
                .mapToInt(ClassifiedRecord::number)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        firstData =
                (int) lines.stream().takeWhile(line -> line.number() < first).count();
    }

    /** "Exported: 2024-01-31" above a narrow table, which is known by the line of names that follows. */
    private boolean isCaption(ClassifiedRecord line) {
        return line.look(0) == CellKind.WORD
                && line.fill() <= 3
                && lines.stream()
                        .dropWhile(other -> other.number() <= line.number())
                        .limit(12)
                        .takeWhile(other -> other.look(0) == CellKind.WORD)
                        .anyMatch(other -> valued.get(0) && other.words(valued) == valued.cardinality());
    }

    /** The width that accounts for the most cells, among lines with a number if there are any. */
    private static int commonestWidth(List<ClassifiedRecord> lines) {
        Map<Integer, Integer> cells = new TreeMap<>();
        for (ClassifiedRecord line : lines) {
            long values =
                    line.looks().stream().filter(CellKind::isValue).limit(3).count();
            cells.merge(line.width(), 1 + 4 * (int) values, Integer::sum);
        }
        return cells.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static boolean isValued(List<ClassifiedRecord> lines, int column) {
        int values = 0;
        int words = 0;
        for (ClassifiedRecord line : lines) {
            values += line.look(column).isValue() ? 1 : 0;
            // Words above the first value may be the header.
            words += values > 0 && line.look(column) == CellKind.WORD ? 1 : 0;
        }
        return values > 0 && values >= words;
    }

    /** Without names, the rows begin at the first plain line, or at sparse ones just above it. */
    ClassifiedRecord firstRow(boolean fromTop) {
        int first = firstData == lines.size() ? 0 : firstData;
        while (first > 0 && lines.get(first - 1).width() == width && (fromTop || isSparseRow(lines.get(first - 1)))) {
            first--;
        }
        return lines.get(first);
    }

    private boolean isSparseRow(ClassifiedRecord line) {
        return line.fill() > 1 && line.words(valued) == 0;
    }
}
