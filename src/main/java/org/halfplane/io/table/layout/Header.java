package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.UnitsRow;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** The line of names, with the units, methods and detection limits that may stand below it. */
final class Header {
    private static final Pattern LIMITS_ROW = Pattern.compile(
            "(?i)((lower |upper |method )?(det(ection|\\.)( lim(its?|\\.))?|reporting limits?|lod|loq|lld|mdl|rdl|lor)"
                    + "|(lower|upper) limits?|limit of (detection|quantification|reporting)|units?( symbol)?"
                    + "|(analysis )?method( code)?)( ?\\(.{1,12}\\))?:?");
    private static final int MOST_SUBHEADINGS = 6;

    final List<String> names;
    final List<String> units;
    int lastLine;

    private final RecordSource grid;
    private final TableShapeGuess head;
    private final List<String> notes;

    Header(RecordSource grid, TableShapeGuess head, ClassifiedRecord top, List<String> notes) {
        this.grid = grid;
        this.head = head;
        this.notes = notes;
        List<ClassifiedRecord> below =
                head.lines.stream().filter(line -> line.number() > top.number()).toList();
        int unnamed = hasRowNames(top, below) ? 1 : 0;
        int width = grid.separator() == null ? head.width : top.width() + unnamed;
        names = new ArrayList<>(IntStream.range(-unnamed, width - unnamed)
                .mapToObj(c -> top.isFilled(c) ? top.cell(c) : "")
                .toList());
        units = new ArrayList<>(Collections.nCopies(width, ""));
        lastLine = top.number();
        if (top.values(head.valued) > top.words(head.valued)) {
            notes.add("The numbers on " + grid.place(lastLine) + " were taken as the columns' names.");
        }
        for (ClassifiedRecord line : below.stream()
                .takeWhile(this::isSubheading)
                .limit(MOST_SUBHEADINGS)
                .toList()) {
            subheading(line, lastLine == top.number(), line.width() < width && top.isFilled(0) ? unnamed : 0);
        }
        if (lastLine > top.number()) {
            below.stream()
                    .filter(line -> line.number() == lastLine + 1)
                    .filter(this::namesLabels)
                    .findFirst()
                    .ifPresent(this::moreNames);
        }
    }

    /** R leaves the column of row names unnamed. Any other shortage of names is refused. */
    private boolean hasRowNames(ClassifiedRecord top, List<ClassifiedRecord> below) {
        List<ClassifiedRecord> rows =
                below.stream().filter(line -> line.width() == head.width).toList();
        long overhanging = rows.stream()
                .filter(line -> line.filled().anyMatch(column -> column >= top.width()))
                .count();
        if (grid.separator() == null || 2 * overhanging <= rows.size()) {
            return false;
        }
        if (head.width > top.width() + 1
                || rows.stream().map(line -> line.cell(0)).distinct().count() < rows.size()) {
            throw new BadInput(
                    grid.name() + " has " + Formats.count(top.width(), "name") + " on " + grid.place(top.number())
                            + " but " + Formats.count(head.width, "cell") + " on "
                            + grid.place(rows.get(0).number())
                            + ". Name every column and quote cells that hold the separator, or give --separator or --header-line.");
        }
        return true;
    }

    private boolean isSubheading(ClassifiedRecord line) {
        int words = line.words(head.valued);
        boolean worded = line.values(head.valued) == 0
                && words > 0
                && (UnitsRow.matches(line.cells()) || (words > 1 && 2 * words >= head.valued.cardinality()));
        return !line.startsAsComment()
                && (worded || LIMITS_ROW.matcher(line.cell(line.first())).matches());
    }

    /** @param shift 1 if this line too has no cell for the row names */
    private void subheading(ClassifiedRecord line, boolean first, int shift) {
        boolean isUnits = units.stream().allMatch(String::isEmpty)
                && line.values(head.valued) == 0
                && (first || UnitsRow.matches(line.cells()));
        for (int c = 0; isUnits && c < units.size(); c++) {
            units.set(c, UnitsRow.unit(line.cell(c - shift)));
        }
        take(line, isUnits ? "Took the units from " : "Left out, as part of the header, ");
    }

    /** Laboratories and pandas name the leading columns of labels on a line of their own, below the other headings. */
    private boolean namesLabels(ClassifiedRecord line) {
        return line.first() == 0
                && names.get(0).isEmpty()
                && line.filled()
                        .allMatch(c -> c < head.valued.nextSetBit(0)
                                && line.cell(c).chars().noneMatch(Character::isDigit));
    }

    private void moreNames(ClassifiedRecord line) {
        line.filled().forEach(c -> {
            names.set(c, line.cell(c));
            units.set(c, "");
        });
        take(line, "Took more names from ");
    }

    private void take(ClassifiedRecord line, String opening) {
        notes.add(opening + grid.place(line.number()) + ": " + line.quoted() + ".");
        lastLine = line.number();
    }
}
