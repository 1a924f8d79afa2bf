package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.io.table.cell.UnitsRow;
import org.jspecify.annotations.Nullable;

/**
 * The search among a file's first records for the line of names.
 *
 * @param spaced whether blanks separate the cells
 */
record HeaderSearch(TableShapeGuess head, boolean spaced) {
    /** Null if there is none. */
    @Nullable
    ClassifiedRecord find() {
        long usual = Math.min(head.width, widestFill());
        if (head.firstData == head.lines.size()) {
            return head.lines.stream()
                    .filter(line -> !line.isRemark() && 2L * line.fill() > usual)
                    .findFirst()
                    .orElse(null);
        }
        List<ClassifiedRecord> worded = head.lines.subList(0, head.firstData).stream()
                .map(this::uncommented)
                .filter(line -> line.words(head.valued) > 0 && 2L * line.fill() >= usual)
                .filter(line -> !isTitle(line))
                .filter(line -> !spaced || line.width() == head.width || line.width() == head.width - 1)
                .toList();
        return worded.isEmpty() ? numberedOrTooFew() : bestOfLastRun(worded);
    }

    private long widestFill() {
        return head.lines.stream()
                .skip(Math.min(head.firstData, head.lines.size() - 1))
                .limit(3)
                .mapToLong(line -> line.fill())
                .max()
                .orElse(0);
    }

    /** One cell at the left, unless the table needs only one name. */
    private boolean isTitle(ClassifiedRecord line) {
        boolean oneName = head.width == 1 || (spaced && head.width == 2 && line.width() == 1);
        return line.fill() == 1 && line.first() == 0 && !oneName;
    }

    /** Too few names are refused later, as they may mean that a decimal comma has split the numbers. */
    private @Nullable ClassifiedRecord numberedOrTooFew() {
        ClassifiedRecord data = head.lines.get(head.firstData);
        List<ClassifiedRecord> below = head.lines.subList(head.firstData + 1, head.lines.size());
        if (!below.isEmpty() && NumericHeaderGuess.areIn(data, below, head.valued)) {
            return data;
        }
        ClassifiedRecord near = head.lines.get(Math.max(0, head.firstData - 1));
        boolean few = near.fill() > 1 && near.values(head.valued) == 0 && near.words(head.valued) > 0;
        return few && !spaced && !near.startsAsComment() && near.number() == data.number() - 1 ? near : null;
    }

    /** A header that is written as a comment, without its mark. Any other comment comes back empty. */
    private ClassifiedRecord uncommented(ClassifiedRecord line) {
        if (!line.startsAsComment() || (line.cell(0).equals("#") && line.width() == head.width)) {
            return line;
        }
        List<String> cells = new ArrayList<>(line.cells());
        cells.set(0, cells.get(0).replaceFirst("^(#+|//|%)\\s*", ""));
        if (cells.get(0).isEmpty()) {
            cells.remove(0);
        }
        return ClassifiedRecord.of(line.number(), cells.size() == head.width ? cells : List.of());
    }

    /** Names differ from each other more than the groups above them or the units below them do. */
    private ClassifiedRecord bestOfLastRun(List<ClassifiedRecord> worded) {
        int from = worded.size() - 1;
        while (from > 0 && worded.get(from - 1).number() == worded.get(from).number() - 1) {
            from--;
        }
        ClassifiedRecord best = worded.get(from);
        for (ClassifiedRecord line : worded.subList(from + 1, worded.size())) {
            long more = distinct(line) - distinct(best);
            boolean wasComment = !head.lines.contains(best);
            boolean caption = head.width <= 2 || best.cell(0).endsWith(":") || best.width() != head.width || wasComment;
            if ((more > 0 && (!UnitsRow.matches(line.cells()) || caption || more > 1))
                    || (caption && more >= -1 && !UnitsRow.matches(line.cells()))) {
                best = line;
            }
        }
        return best;
    }

    private static long distinct(ClassifiedRecord line) {
        return line.filled().mapToObj(line::cell).distinct().count();
    }
}
