package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Picks the table's rows from one block of records, and notes the records that are left out or unusual. */
public final class RowFilter {
    private static final Pattern SUBTOTAL = Pattern.compile("(?i)sub-? ?total\\b.*");
    private static final Pattern TOTAL = Pattern.compile("(?i)(.{1,60} )?(total|sum|mean|average):?");

    public enum Reason {
        EMPTY("Left out", "empty row"),
        COMMENT("Left out", "comment or heading"),
        HEADER("Left out", "repeated header"),
        TOTAL("Left out", "subtotal"),
        FOOTER("Left out below the table, as totals or notes,", "line"),
        SHORT("Cells are missing from the end of", "row"),
        BESIDE("Left out what stands beside the table in", "row"),
        MULTILINE("A quoted cell runs over several lines in", "row");

        private final String opening;
        private final String noun;

        Reason(String opening, String noun) {
            this.opening = opening;
            this.noun = noun;
        }

        public String note(NoteCounter records) {
            return opening + " " + Formats.count(records.count(), noun) + ": " + records.list() + ".";
        }
    }

    public final Map<Reason, NoteCounter> noted = new EnumMap<>(Reason.class);
    public final List<SourceRecord> rows = new ArrayList<>();

    private final RecordSource source;
    private final TableLayout layout;
    private final String firstName;
    private final int firstNamedColumn;

    /** @param keepEmpty whether a record of nothing but separators is a row whose every value is missing */
    public RowFilter(RecordSource source, RecordSource.Block block, TableLayout layout, boolean keepEmpty) {
        this.source = source;
        this.layout = layout;
        firstName = layout.writtenNames().stream()
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
        firstNamedColumn = layout.writtenNames().indexOf(firstName);
        List<SourceRecord> records = block.records().stream()
                .dropWhile(record -> record.line() < layout.firstLine())
                .toList();
        int footer = block.isLast() ? new FooterSearch(records, layout).start() : records.size();
        int end = footer;
        while (block.isLast()
                && end > 0
                && ClassifiedRecord.of(records.get(end - 1)).isBlank()) {
            end--;
        }
        // A single empty record at the end of the file may be a row to score, but several are padding.
        if (keepEmpty && end == records.size() - 1 && (layout.width() > 1 || end == 0)) {
            end++;
        }
        for (int row = 0; row < end; row++) {
            SourceRecord record = records.get(row);
            boolean multiline = source.separator() != null
                    && row + 1 < records.size()
                    && records.get(row + 1).line() > record.line() + 1;
            if ((!multiline && isOrdinaryRow(record)) || isRow(ClassifiedRecord.of(record), multiline, keepEmpty)) {
                rows.add(record);
            }
        }
        records.stream()
                .skip(footer)
                .map(ClassifiedRecord::of)
                .filter(line -> !line.isBlank())
                .forEach(line -> note(Reason.FOOTER, line, !noted.containsKey(Reason.FOOTER)));
    }

    /** A quick test that nearly every row passes: it has the right width, and is not empty, a comment or a header. */
    private boolean isOrdinaryRow(SourceRecord record) {
        char first = record.written(0).isEmpty() ? ' ' : record.written(0).charAt(0);
        if (record.width() != layout.width()
                || "#/%".indexOf(first) >= 0
                || (Character.isLetter(first) && (layout.valueColumns().get(0) || isSubtotal(record.cell(0))))
                || (!firstName.isEmpty()
                        && !Character.isDigit(first)
                        && record.cell(firstNamedColumn).equals(firstName))) {
            return false;
        }
        for (String cell : record.written()) {
            if (!cell.isEmpty() && Character.isLetterOrDigit(cell.charAt(cell.length() - 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSubtotal(String cell) {
        return cell.regionMatches(true, 0, "sub", 0, 3)
                && SUBTOTAL.matcher(cell).matches();
    }

    /** The full test. It notes why a record is left out, and anything unusual about one that is kept. */
    private boolean isRow(ClassifiedRecord line, boolean multiline, boolean keepEmpty) {
        int first = line.firstFilled();
        if (line.isBlank()) {
            if (first < 0 && keepEmpty && line.width() == layout.width()) {
                return true;
            } else if (first < 0 && line.width() > 1) {
                note(Reason.EMPTY, line, false);
            }
        } else if (isCommentOrHeading(line)) {
            note(Reason.COMMENT, line, false);
        } else if (isRepeatedHeader(line)) {
            note(Reason.HEADER, line, false);
        } else if (isSubtotal(line.cell(first))
                || (layout.valueColumns().get(first)
                        && TOTAL.matcher(line.cell(first)).matches())) {
            note(Reason.TOTAL, line, true);
        } else {
            checkWidth(line);
            if (multiline) {
                note(Reason.MULTILINE, line, false);
            }
            return true;
        }
        return false;
    }

    private boolean isCommentOrHeading(ClassifiedRecord line) {
        BitSet valueColumns = layout.valueColumns();
        boolean full =
                line.width() == layout.width() && 2 * line.countValues(valueColumns) >= valueColumns.cardinality();
        boolean heading =
                line.width() == 1 && layout.width() > 1 && line.kind(0) == CellKind.WORD && source.separator() != null;
        return heading
                || (line.startsAsComment()
                        && (valueColumns.get(0) || !full || line.cell(0).startsWith("# ")));
    }

    private boolean isRepeatedHeader(ClassifiedRecord line) {
        List<String> names = layout.writtenNames();
        return line.filled().allMatch(c -> c < names.size() && line.cell(c).equals(names.get(c)))
                && line.countWords(layout.valueColumns()) > 0;
    }

    private void checkWidth(ClassifiedRecord line) {
        Character separator = source.separator();
        boolean wide = line.filled().anyMatch(column -> column >= layout.width());
        boolean narrow = separator != null
                && line.width() < layout.width()
                && layout.writtenNames().subList(line.width(), layout.width()).stream()
                        .anyMatch(name -> !name.isEmpty() || layout.headerLine() == 0);
        if (separator != null && (wide || (narrow && separator == ' '))) {
            throw new BadInput(
                    "Line " + line.lineNumber() + " of " + source.name() + " has " + Formats.count(line.width(), "cell")
                            + " where the table has " + Formats.count(layout.width(), "column") + ". "
                            + (wide ? "Quote any cell that holds the separator" : "Write NA for an empty cell")
                            + ", or " + ReadingRemedy.LAYOUT.words() + ".");
        } else if (wide || narrow) {
            note(wide ? Reason.BESIDE : Reason.SHORT, line, false);
        }
    }

    private void note(Reason reason, ClassifiedRecord line, boolean quote) {
        noted.computeIfAbsent(reason, r -> new NoteCounter())
                .add(() -> source.place(line.lineNumber()) + (quote ? " " + line.quoted() : ""));
    }
}
