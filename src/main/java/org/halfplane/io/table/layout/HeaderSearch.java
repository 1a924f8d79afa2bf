package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line of column names among a file's first records.
 *
 * @param spaceSeparated whether blanks separate the cells
 */
record HeaderSearch(TableShapeGuess shape, boolean spaceSeparated) {
    /** Null if there is none. */
    @Nullable
    ClassifiedRecord find() {
        long usualFilledCount = Math.min(shape.width, mostFilledInFirstRows());
        if (shape.firstData == shape.lines.size()) {
            return shape.lines.stream()
                    .filter(line -> !line.isPlainComment() && 2L * line.filledCount() > usualFilledCount)
                    .findFirst()
                    .orElse(null);
        }
        List<ClassifiedRecord> candidates = shape.lines.subList(0, shape.firstData).stream()
                .map(this::uncommented)
                .filter(line -> line.countWords(shape.valueColumns) > 0 && 2L * line.filledCount() >= usualFilledCount)
                .filter(line -> !isTitle(line))
                .filter(line -> !spaceSeparated || line.width() == shape.width || line.width() == shape.width - 1)
                .toList();
        return candidates.isEmpty() ? numericOrShortHeader() : bestOfLastRun(candidates);
    }

    private long mostFilledInFirstRows() {
        return shape.lines.stream()
                .skip(Math.min(shape.firstData, shape.lines.size() - 1))
                .limit(3)
                .mapToLong(ClassifiedRecord::filledCount)
                .max()
                .orElse(0);
    }

    /** A single cell at the left is a title, unless the table needs only one name. */
    private boolean isTitle(ClassifiedRecord line) {
        boolean oneName = shape.width == 1 || (spaceSeparated && shape.width == 2 && line.width() == 1);
        return line.filledCount() == 1 && line.firstFilled() == 0 && !oneName;
    }

    /**
     * Finds names that are numbers, or a line with too few names. {@link Header} refuses the latter, since decimal
     * commas may have split the numbers below it.
     */
    private @Nullable ClassifiedRecord numericOrShortHeader() {
        ClassifiedRecord data = shape.lines.get(shape.firstData);
        List<ClassifiedRecord> below = shape.lines.subList(shape.firstData + 1, shape.lines.size());
        if (!below.isEmpty() && NumericHeaderGuess.isHeader(data, below, shape.valueColumns)) {
            return data;
        }
        ClassifiedRecord above = shape.lines.get(Math.max(0, shape.firstData - 1));
        boolean tooFewNames = above.filledCount() > 1
                && above.countValues(shape.valueColumns) == 0
                && above.countWords(shape.valueColumns) > 0;
        return tooFewNames && !spaceSeparated && !above.startsAsComment() && above.lineNumber() == data.lineNumber() - 1
                ? above
                : null;
    }

    /** Takes the comment mark off a line that is as wide as the table. Any other comment becomes an empty line. */
    private ClassifiedRecord uncommented(ClassifiedRecord line) {
        if (!line.startsAsComment() || (line.cell(0).equals("#") && line.width() == shape.width)) {
            return line;
        }
        List<String> cells = new ArrayList<>(line.cells());
        cells.set(0, cells.get(0).replaceFirst("^(#+|//|%)\\s*", ""));
        if (cells.get(0).isEmpty()) {
            cells.remove(0);
        }
        return ClassifiedRecord.of(line.lineNumber(), cells.size() == shape.width ? cells : List.of());
    }

    /**
     * Chooses among the last consecutive lines of words. The names have more distinct cells than the group headings
     * above them or the units below them.
     */
    private ClassifiedRecord bestOfLastRun(List<ClassifiedRecord> candidates) {
        int from = candidates.size() - 1;
        while (from > 0
                && candidates.get(from - 1).lineNumber() == candidates.get(from).lineNumber() - 1) {
            from--;
        }
        ClassifiedRecord best = candidates.get(from);
        for (ClassifiedRecord line : candidates.subList(from + 1, candidates.size())) {
            long extra = countDistinct(line) - countDistinct(best);
            boolean wasComment = !shape.lines.contains(best);
            boolean caption =
                    shape.width <= 2 || best.cell(0).endsWith(":") || best.width() != shape.width || wasComment;
            if ((extra > 0 && (!UnitsRow.matches(line.cells()) || caption || extra > 1))
                    || (caption && extra >= -1 && !UnitsRow.matches(line.cells()))) {
                best = line;
            }
        }
        return best;
    }

    private static long countDistinct(ClassifiedRecord line) {
        return line.filled().mapToObj(line::cell).distinct().count();
    }
}
