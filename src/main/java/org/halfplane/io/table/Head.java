package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The first records of a file, and the search among them for the line of names. */
final class Head {
    private static final int MOST_LINES = 1_000;
    private static final int MOST_CELLS = 8_000;

    /** The records that are not blank. */
    final List<Line> lines = new ArrayList<>();

    /** How many cells the rows of the table have. */
    final int width;

    /** The columns of numbers or dates, where a word is a sign of a header. */
    final BitSet valued = new BitSet();

    /** The index of the first line that is plainly data; the line count if none is. */
    final int firstData;

    /** @param ragged whether a row ends at its last filled cell, as in a sheet */
    Head(Block block, boolean ragged, int fromLine) {
        int cells = 0;
        for (int row = 0;
                row < block.rows() && lines.size() < MOST_LINES && (cells < MOST_CELLS || lines.size() < 24);
                row++) {
            Line line = Line.of(block, row);
            boolean declaration = row == 0
                    && Separators.DECLARATION
                            .matcher(line.cell(0) + (line.cell(0).length() == 4 ? "," : ""))
                            .matches();
            if (line.number() >= fromLine && !line.isBlank() && !declaration) {
                lines.add(line);
                cells += line.width();
            }
        }
        List<Line> plain = lines.stream().filter(line -> !isRemark(line)).toList();
        width = ragged ? lines.stream().mapToInt(Line::width).max().orElse(0) : commonestWidth(plain);
        List<Line> wide = plain.stream()
                .filter(line -> ragged || 2 * line.width() > width)
                .toList();
        int[] fills = wide.stream()
                .filter(line -> line.looks().stream().anyMatch(Look::isValue))
                .flatMapToInt(line -> line.filled()
                        .map(column -> (int) line.filled().limit(64).count())
                        .limit(8))
                .sorted()
                .toArray();
        int usualFill = fills.length == 0 ? 0 : fills[fills.length / 2];
        List<Line> full = wide.stream()
                .filter(line -> 3 * line.filled().count() >= 2L * usualFill)
                .toList();
        for (int column = 0; column < width; column++) {
            valued.set(column, isValued(full, column));
        }
        firstData = full.stream()
                .filter(line -> line.values(valued) > line.words(valued) && !isCaption(line))
                .findFirst()
                .map(lines::indexOf)
                .orElse(lines.size());
    }

    private static boolean isRemark(Line line) {
        return line.cell(0).startsWith("# ") || line.cell(0).equals("#");
    }

    /** "Exported: 2024-01-31" above a narrow table, which is known by the line of names that follows. */
    private boolean isCaption(Line line) {
        return line.look(0) == Look.WORD
                && line.filled().count() <= 3
                && lines.stream()
                        .dropWhile(other -> other.number() <= line.number())
                        .limit(12)
                        .takeWhile(other -> other.look(0) == Look.WORD)
                        .anyMatch(other -> valued.get(0) && other.words(valued) == valued.cardinality());
    }

    /** The width that accounts for the most cells, among lines with a number if there are any. */
    private static int commonestWidth(List<Line> lines) {
        Map<Integer, Integer> cells = new TreeMap<>();
        for (Line line : lines) {
            cells.merge(
                    line.width(),
                    1
                            + 4
                                    * (int) Math.min(
                                            3,
                                            line.looks().stream()
                                                    .filter(Look::isValue)
                                                    .count()),
                    Integer::sum);
        }
        return cells.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static boolean isValued(List<Line> lines, int column) {
        List<Look> looks = lines.stream()
                .map(line -> line.look(column))
                .dropWhile(look -> !look.isValue())
                .toList();
        long values = looks.stream().filter(Look::isValue).count();
        return values > 0 && values >= Collections.frequency(looks, Look.WORD);
    }

    /** The line of names; null if there is none. */
    @Nullable
    Line names(boolean spaced) {
        if (firstData == lines.size()) {
            return lines.stream()
                    .filter(line -> !isRemark(line) && 2 * line.filled().count() > Math.min(width, widestFill()))
                    .findFirst()
                    .orElse(null);
        }
        List<Line> above = lines.subList(0, firstData);
        List<Line> worded = above.stream()
                .map(this::uncommented)
                .filter(line -> line.words(valued) > 0 && 2 * line.filled().count() >= Math.min(width, widestFill()))
                .filter(line -> line.filled().count() > 1
                        || line.first() > 0
                        || width == 1
                        || line.width() == 1 && spaced && width == 2)
                .filter(line -> !spaced || line.width() == width || line.width() == width - 1)
                .toList();
        Line data = lines.get(firstData);
        if (worded.isEmpty()) {
            if (firstData + 1 < lines.size()
                    && NumberedNames.areIn(data, lines.subList(firstData + 1, lines.size()), valued)) {
                return data;
            }
            // Too few names are refused by the layout, as they may mean that a decimal comma has split the numbers.
            Line near = above.isEmpty() ? data : above.get(above.size() - 1);
            boolean few = near.filled().count() > 1 && near.values(valued) == 0 && near.words(valued) > 0;
            return few && !spaced && !near.startsAsComment() && near.number() == data.number() - 1 ? near : null;
        }
        return bestOfLastRun(worded);
    }

    private long widestFill() {
        return lines.stream()
                .skip(Math.min(firstData, lines.size() - 1))
                .limit(3)
                .mapToLong(line -> line.filled().count())
                .max()
                .orElse(0);
    }

    /** A header that is written as a comment, without its mark. Any other comment comes back empty. */
    private Line uncommented(Line line) {
        if (!line.startsAsComment() || (line.cell(0).equals("#") && line.width() == width)) {
            return line;
        }
        List<String> cells = new ArrayList<>(line.cells());
        cells.set(0, cells.get(0).replaceFirst("^(#+|//|%)\\s*", ""));
        if (cells.get(0).isEmpty()) {
            cells.remove(0);
        }
        return Line.of(line.number(), cells.size() == width ? cells : List.of());
    }

    /** Names differ from each other more than the groups above them or the units below them do. */
    private Line bestOfLastRun(List<Line> worded) {
        int from = worded.size() - 1;
        while (from > 0 && worded.get(from - 1).number() == worded.get(from).number() - 1) {
            from--;
        }
        Line best = worded.get(from);
        for (Line line : worded.subList(from + 1, worded.size())) {
            long more = distinct(line) - distinct(best);
            boolean caption = width <= 2 || best.cell(0).endsWith(":") || best.width() != width || wasComment(best);
            if ((more > 0 && (!Units.fill(line.cells()) || caption || more > 1))
                    || (caption && more >= -1 && !Units.fill(line.cells()))) {
                best = line;
            }
        }
        return best;
    }

    private boolean wasComment(Line line) {
        return !lines.contains(line);
    }

    private static long distinct(Line line) {
        return line.filled().mapToObj(line::cell).distinct().count();
    }
}
