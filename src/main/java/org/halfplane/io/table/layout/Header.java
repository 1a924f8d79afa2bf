package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** The line of names, with the units, methods and detection limits that may stand below it. */
final class Header {
    private static final Pattern SUBHEADING_TITLE = Pattern.compile(
            "(?i)((lower |upper |method )?(det(ection|\\.)( lim(its?|\\.))?|reporting limits?|lod|loq|lld|mdl|rdl|lor)"
                    + "|(lower|upper) limits?|limit of (detection|quantification|reporting)|units?( symbol)?"
                    + "|(analysis )?method( code)?)( ?\\(.{1,12}\\))?:?");
    private static final int MOST_SUBHEADINGS = 6;

    final List<String> names;
    final List<String> units;
    int lastLine;

    private final RecordSource source;
    private final TableShapeGuess shape;
    private final List<String> notes;

    Header(RecordSource source, TableShapeGuess shape, ClassifiedRecord nameLine, List<String> notes) {
        this.source = source;
        this.shape = shape;
        this.notes = notes;
        List<ClassifiedRecord> below = shape.lines.stream()
                .filter(line -> line.lineNumber() > nameLine.lineNumber())
                .toList();
        int unnamed = hasRowNames(nameLine, below) ? 1 : 0;
        int width = source.separator() == null ? shape.width : nameLine.width() + unnamed;
        names = new ArrayList<>(IntStream.range(-unnamed, width - unnamed)
                .mapToObj(c -> nameLine.isFilled(c) ? nameLine.cell(c) : "")
                .toList());
        units = new ArrayList<>(Collections.nCopies(width, ""));
        lastLine = nameLine.lineNumber();
        if (nameLine.countValues(shape.valueColumns) > nameLine.countWords(shape.valueColumns)) {
            notes.add("The numbers on " + source.place(lastLine) + " were taken as the columns' names.");
        }
        for (ClassifiedRecord line : below.stream()
                .takeWhile(this::isSubheading)
                .limit(MOST_SUBHEADINGS)
                .toList()) {
            int shift = line.width() < width && nameLine.isFilled(0) ? unnamed : 0;
            addSubheading(line, lastLine == nameLine.lineNumber(), shift);
        }
        if (lastLine > nameLine.lineNumber()) {
            below.stream()
                    .filter(line -> line.lineNumber() == lastLine + 1)
                    .filter(this::namesLabelColumns)
                    .findFirst()
                    .ifPresent(this::addLabelColumnNames);
        }
    }

    /** Whether the first column holds row names and has no name, as R writes it. Any other lack of names is refused. */
    private boolean hasRowNames(ClassifiedRecord nameLine, List<ClassifiedRecord> below) {
        List<ClassifiedRecord> rows =
                below.stream().filter(line -> line.width() == shape.width).toList();
        long longerRows = rows.stream()
                .filter(line -> line.filled().anyMatch(column -> column >= nameLine.width()))
                .count();
        if (source.separator() == null || 2 * longerRows <= rows.size()) {
            return false;
        }
        if (shape.width > nameLine.width() + 1
                || rows.stream().map(line -> line.cell(0)).distinct().count() < rows.size()) {
            throw new BadInput(source.name() + " has " + Formats.count(nameLine.width(), "name") + " on "
                    + source.place(nameLine.lineNumber())
                    + " but " + Formats.count(shape.width, "cell") + " on "
                    + source.place(rows.get(0).lineNumber())
                    + ". Name every column and quote cells that hold the separator, or " + ReadingRemedy.LAYOUT.words()
                    + ".");
        }
        return true;
    }

    private boolean isSubheading(ClassifiedRecord line) {
        long words = line.countWords(shape.valueColumns);
        boolean mostlyWords = line.countValues(shape.valueColumns) == 0
                && words > 0
                && (UnitsRow.matches(line.cells()) || (words > 1 && 2 * words >= shape.valueColumns.cardinality()));
        return !line.startsAsComment()
                && (mostlyWords
                        || SUBHEADING_TITLE
                                .matcher(line.cell(line.firstFilled()))
                                .matches());
    }

    /** @param shift 1 if this line, like the names, has no cell above the column of row names */
    private void addSubheading(ClassifiedRecord line, boolean first, int shift) {
        boolean isUnits = units.stream().allMatch(String::isEmpty)
                && line.countValues(shape.valueColumns) == 0
                && (first || UnitsRow.matches(line.cells()));
        for (int c = 0; isUnits && c < units.size(); c++) {
            units.set(c, UnitsRow.unit(line.cell(c - shift)));
        }
        include(line, isUnits ? "Took the units from " : "Left out, as part of the header, ");
    }

    /** Laboratories and pandas name the leading columns of labels on a line of their own, below the other headings. */
    private boolean namesLabelColumns(ClassifiedRecord line) {
        return line.firstFilled() == 0
                && names.get(0).isEmpty()
                && line.filled()
                        .allMatch(c -> c < shape.valueColumns.nextSetBit(0)
                                && line.cell(c).chars().noneMatch(Character::isDigit));
    }

    private void addLabelColumnNames(ClassifiedRecord line) {
        line.filled().forEach(c -> {
            names.set(c, line.cell(c));
            units.set(c, "");
        });
        include(line, "Took more names from ");
    }

    private void include(ClassifiedRecord line, String opening) {
        notes.add(opening + source.place(line.lineNumber()) + ": " + line.quoted() + ".");
        lastLine = line.lineNumber();
    }
}
