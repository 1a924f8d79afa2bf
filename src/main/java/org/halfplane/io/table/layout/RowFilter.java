package org.halfplane.io.table.layout;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Which records of one block are rows of the table, and what became of the others. */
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
        FOLDED("A quoted cell runs over several lines in", "row");

        private final String opening;
        private final String noun;

        Reason(String opening, String noun) {
            this.opening = opening;
            this.noun = noun;
        }

        public String note(NoteCounter remarks) {
            return opening + " " + Formats.count(remarks.count(), noun) + ": " + remarks.list() + ".";
        }
    }

    public final Map<Reason, NoteCounter> remarks = new EnumMap<>(Reason.class);
    public final int[] rows;

    private final RecordSource grid;
    private final RecordBlock block;
    private final TableLayout layout;
    private final int firstNamed;

    /** @param keepEmpty whether a record of bare separators is a row whose every value is missing */
    public RowFilter(RecordSource grid, RecordBlock block, TableLayout layout, boolean keepEmpty) {
        this.grid = grid;
        this.block = block;
        this.layout = layout;
        firstNamed = IntStream.range(0, layout.width())
                .filter(c -> !layout.written().get(c).isEmpty())
                .findFirst()
                .orElse(0);
        int first = 0;
        while (first < block.rows() && block.line(first) < layout.firstLine()) {
            first++;
        }
        int footer = block.isLast() ? new FooterSearch(block, layout, first).start() : block.rows();
        int end = footer;
        while (block.isLast()
                && end > first
                && ClassifiedRecord.of(block, end - 1).isBlank()) {
            end--;
        }
        boolean oneEmpty = keepEmpty && end == block.rows() - 1 && (layout.width() > 1 || end == first);
        rows = IntStream.range(first, oneEmpty ? end + 1 : end)
                .filter(row -> isPlain(row) || keeps(row, keepEmpty))
                .toArray();
        for (int row = footer; row < block.rows(); row++) {
            ClassifiedRecord line = ClassifiedRecord.of(block, row);
            if (!line.isBlank()) {
                remark(Reason.FOOTER, line, !remarks.containsKey(Reason.FOOTER));
            }
        }
    }

    /** A quick test that nearly every row passes: it is of the right width, and neither empty, a comment nor names. */
    private boolean isPlain(int row) {
        if (block.width(row) != layout.width() || isFolded(row)) {
            return false;
        }
        String text = block.text();
        char opening = block.from(row, 0) < block.to(row, 0) ? text.charAt(block.from(row, 0)) : ' ';
        if (opening == '#'
                || opening == '/'
                || opening == '%'
                || (Character.isLetter(opening) && (layout.valued().get(0) || isSubtotal(block.cell(row, 0))))) {
            return false;
        }
        String name = layout.written().get(firstNamed);
        if (!name.isEmpty()
                && block.to(row, firstNamed) - block.from(row, firstNamed) >= name.length()
                && !Character.isDigit(opening)
                && block.cell(row, firstNamed).equals(name)) {
            return false;
        }
        for (int column = 0; column < layout.width(); column++) {
            int end = block.to(row, column);
            if (end > block.from(row, column) && Character.isLetterOrDigit(text.charAt(end - 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSubtotal(String cell) {
        return cell.regionMatches(true, 0, "sub", 0, 3)
                && SUBTOTAL.matcher(cell).matches();
    }

    private boolean isFolded(int row) {
        return grid.separator() != null && row + 1 < block.rows() && block.line(row + 1) > block.line(row) + 1;
    }

    private boolean keeps(int row, boolean keepEmpty) {
        ClassifiedRecord line = ClassifiedRecord.of(block, row);
        if (line.isBlank()) {
            if (keepEmpty && line.width() == layout.width() && line.first() < 0) {
                return true;
            }
            return line.width() > 1 && line.first() < 0 && remark(Reason.EMPTY, line, false);
        }
        BitSet valued = layout.valued();
        boolean full = line.width() == layout.width() && 2 * line.values(valued) >= valued.cardinality();
        boolean heading =
                line.width() == 1 && layout.width() > 1 && line.look(0) == CellKind.WORD && grid.separator() != null;
        if (heading
                || (line.startsAsComment()
                        && (valued.get(0) || !full || line.cell(0).startsWith("# ")))) {
            return remark(Reason.COMMENT, line, false);
        } else if (layout.headerLine() > 0 && !valued.isEmpty() && repeats(line)) {
            return remark(Reason.HEADER, line, false);
        }
        String opening = line.cell(line.first());
        if (isSubtotal(opening)
                || (valued.get(line.first()) && TOTAL.matcher(opening).matches())) {
            return remark(Reason.TOTAL, line, true);
        }
        checkWidth(line);
        if (isFolded(row)) {
            remark(Reason.FOLDED, line, false);
        }
        return true;
    }

    private boolean repeats(ClassifiedRecord line) {
        return line.filled()
                        .allMatch(c -> c < layout.width()
                                && line.cell(c).equals(layout.written().get(c)))
                && line.words(layout.valued()) > 0;
    }

    private void checkWidth(ClassifiedRecord line) {
        Character separator = grid.separator();
        boolean wide = line.filled().anyMatch(column -> column >= layout.width());
        boolean narrow = separator != null
                && line.width() < layout.width()
                && layout.written().subList(line.width(), layout.width()).stream()
                        .anyMatch(name -> !name.isEmpty() || layout.headerLine() == 0);
        if (separator != null && (wide || (narrow && separator == ' '))) {
            throw new BadInput(
                    "Line " + line.number() + " of " + grid.name() + " has " + Formats.count(line.width(), "cell")
                            + " where the table has " + Formats.count(layout.width(), "column") + ". "
                            + (wide ? "Quote any cell that holds the separator" : "Write NA for an empty cell")
                            + ", or give --separator or --header-line.");
        } else if (wide || narrow) {
            remark(wide ? Reason.BESIDE : Reason.SHORT, line, false);
        }
    }

    /** Always false: the answer to "is it kept?" for a record that is left out. */
    private boolean remark(Reason reason, ClassifiedRecord line, boolean quote) {
        remarks.computeIfAbsent(reason, r -> new NoteCounter())
                .add(() -> grid.place(line.number()) + (quote ? " " + line.quoted() : ""));
        return false;
    }
}
