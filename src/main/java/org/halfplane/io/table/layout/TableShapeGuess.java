package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.SeparatorGuess;
import org.halfplane.io.table.source.SourceRecord;

/** The first records of a file, and the shape of the table that they show. */
final class TableShapeGuess {
    private static final int FEWEST_LINES = 24;
    private static final int MOST_LINES = 1_000;
    private static final int MOST_CELLS = 8_000;

    /** The records that are not blank. */
    final List<ClassifiedRecord> lines = new ArrayList<>();

    /** How many cells the rows of the table have. */
    final int width;

    /** The columns that hold numbers or dates. A word in one of them suggests a header. */
    final BitSet valueColumns = new BitSet();

    /** The index of the first line that is plainly data; the line count if none is. */
    final int firstData;

    /** @param ragged whether a row ends at its last filled cell, as in a sheet */
    TableShapeGuess(List<SourceRecord> records, boolean ragged, int fromLine) {
        int cells = 0;
        for (SourceRecord record : records) {
            if (lines.size() >= MOST_LINES || (cells >= MOST_CELLS && lines.size() >= FEWEST_LINES)) {
                break;
            }
            ClassifiedRecord line = ClassifiedRecord.of(record);
            if (line.lineNumber() >= fromLine && !line.isBlank() && !SeparatorGuess.isDeclaration(record)) {
                lines.add(line);
                cells += line.width();
            }
        }
        List<ClassifiedRecord> uncommented =
                lines.stream().filter(line -> !line.isPlainComment()).toList();
        width = ragged ? lines.stream().mapToInt(ClassifiedRecord::width).max().orElse(0) : commonestWidth(uncommented);
        List<ClassifiedRecord> wide = uncommented.stream()
                .filter(line -> ragged || 2 * line.width() > width)
                .toList();
        // The median number of filled cells. A fuller line gets more votes, so that a long preamble does not win.
        int[] filledCounts = wide.stream()
                .filter(line -> line.kinds().stream().anyMatch(CellKind::isValue))
                .flatMapToInt(line -> IntStream.range(0, Math.min(8, line.filledCount()))
                        .map(vote -> Math.min(64, line.filledCount())))
                .sorted()
                .toArray();
        int usualFilledCount = filledCounts.length == 0 ? 0 : filledCounts[filledCounts.length / 2];
        List<ClassifiedRecord> full = wide.stream()
                .filter(line -> 3 * line.filledCount() >= 2 * usualFilledCount)
                .toList();
        for (int column = 0; column < width; column++) {
            valueColumns.set(column, holdsValues(full, column));
        }
        int first = full.stream()
                .filter(line -> line.countValues(valueColumns) > line.countWords(valueColumns) && !isCaption(line))
                .mapToInt(ClassifiedRecord::lineNumber)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        firstData = (int)
                lines.stream().takeWhile(line -> line.lineNumber() < first).count();
    }

    /** Whether this is a line such as "Exported, 2024-01-31". It looks like data, but a line of names follows it. */
    private boolean isCaption(ClassifiedRecord line) {
        return line.kind(0) == CellKind.WORD
                && line.filledCount() <= 3
                && lines.stream()
                        .dropWhile(other -> other.lineNumber() <= line.lineNumber())
                        .limit(12)
                        .takeWhile(other -> other.kind(0) == CellKind.WORD)
                        .anyMatch(other ->
                                valueColumns.get(0) && other.countWords(valueColumns) == valueColumns.cardinality());
    }

    /** The width that most lines have. A line counts for more if it holds numbers or dates. */
    private static int commonestWidth(List<ClassifiedRecord> lines) {
        Map<Integer, Integer> votes = new TreeMap<>();
        for (ClassifiedRecord line : lines) {
            long values =
                    line.kinds().stream().filter(CellKind::isValue).limit(3).count();
            votes.merge(line.width(), 1 + 4 * (int) values, Integer::sum);
        }
        return votes.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static boolean holdsValues(List<ClassifiedRecord> lines, int column) {
        int values = 0;
        int words = 0;
        for (ClassifiedRecord line : lines) {
            values += line.kind(column).isValue() ? 1 : 0;
            // Words above the first value may be the header.
            words += values > 0 && line.kind(column) == CellKind.WORD ? 1 : 0;
        }
        return values > 0 && values >= words;
    }

    /** The first row of a table without names: the first line of data, or a sparse row just above it. */
    ClassifiedRecord firstRow(boolean fromTop) {
        int first = firstData == lines.size() ? 0 : firstData;
        while (first > 0 && lines.get(first - 1).width() == width && (fromTop || isSparseRow(lines.get(first - 1)))) {
            first--;
        }
        return lines.get(first);
    }

    private boolean isSparseRow(ClassifiedRecord line) {
        return line.filledCount() > 1 && line.countWords(valueColumns) == 0;
    }
}
