package org.halfplane.io.table.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.WrittenNumber;

/** Finds the totals and the notes below a table. */
final class FooterSearch {
    private static final String TOTALS =
            "(grand |sub-?)?totals?|totale|totaal|sum|summe|suma|soma|gesamt|insgesamt|итого|合计|合計";
    private static final Pattern SUMMARY = Pattern.compile("(?iu)(" + TOTALS
            + ")\\b.{0,20}|(mean|average|avg|median|mittelwert|moyenne|média|media|min|max|minimum|maximum"
            + "|count|n|sd|rsd|st(an)?d(ard)?\\.? ?(dev(iation)?)?|stdev|variance|" + TOTALS + ")[.:]?");
    private static final Pattern PROSE =
            Pattern.compile("(?is).*:( .*)?|\\S+ \\S+ \\S.*|[(*†`©\\[].*|end\\b.*|eof|notes?|sources?");
    private static final Pattern CREDIT = Pattern.compile("(?is)(sources?|notes?|fonte|fuente|quelle) ?:.*");
    private static final int MOST_LINES = 500;
    private static final int FEWEST_SUMMED = 5;

    private final RecordBlock block;
    private final TableLayout layout;
    private final int first;

    /** @param first the block's first row below the header */
    FooterSearch(RecordBlock block, TableLayout layout, int first) {
        this.block = block;
        this.layout = layout;
        this.first = first;
    }

    /** The block's first row that is below the table. The table keeps at least one. */
    int start() {
        int start = block.rows();
        for (int row = start - 1, seen = 0; row > first && seen < MOST_LINES; row--) {
            ClassifiedRecord line = ClassifiedRecord.of(block, row);
            if (!line.isBlank()) {
                if (!isSummary(line, row) && !isNote(line, row) && !line.startsAsComment() && !addsUp(line, row)) {
                    break;
                } else if (!line.startsAsComment()) {
                    start = row;
                }
                seen++;
            }
        }
        return start;
    }

    /** "Average" is also a grade, and "Max" a name: they count only in a row that is set apart in some way. */
    private boolean isSummary(ClassifiedRecord line, int row) {
        int column = line.first();
        String word = line.cell(column);
        if (!SUMMARY.matcher(word).matches() || recurs(word, column, row)) {
            return false;
        }
        ClassifiedRecord usual = ClassifiedRecord.of(block, first);
        return layout.valued().get(column)
                || word.matches("(?iu)(" + TOTALS + "|mean|average|median|sd|stdev)[.:]?")
                || isAfterGap(row)
                || line.fill() < usual.fill()
                || SUMMARY.matcher(block.cell(row - 1, column)).matches();
    }

    private boolean isNote(ClassifiedRecord line, int row) {
        int column = line.first();
        BitSet valued = layout.valued();
        int filled = line.fill();
        boolean sparse = filled == 1
                || (line.width() != layout.width() && 2 * line.values(valued) < Math.max(1, valued.cardinality()))
                || (line.values(valued) == 0 && line.words(valued) > 0 && !valued.get(column));
        boolean prose = line.cell(column).length() > 400
                || PROSE.matcher(line.cell(column)).matches();
        boolean misplaced = layout.width() > 1
                && (line.width() != layout.width() || (valued.get(column) && filled == 1 && layout.width() > 2));
        boolean caption = (line.cell(column).endsWith(":") && filled <= 2)
                || CREDIT.matcher(line.cell(column)).matches();
        return line.look(column) == CellKind.WORD
                && (caption || (sparse && (prose || misplaced || isAfterGap(row))))
                && (layout.width() > 1 || !valued.isEmpty())
                && !recurs(line.cell(column), column, row);
    }

    private boolean isAfterGap(int row) {
        return ClassifiedRecord.of(block, row - 1).isBlank()
                || (block.line(row) > block.line(row - 1) + 1
                        && String.join("", block.cells(row - 1)).indexOf('\n') < 0);
    }

    private boolean recurs(String word, int column, int row) {
        return !layout.valued().get(column)
                && IntStream.range(first, row)
                        .anyMatch(other -> block.cell(other, column).equals(word));
    }

    /** An unlabelled total: each of its numbers is the sum of the column above. */
    private boolean addsUp(ClassifiedRecord line, int row) {
        int[] columns = line.filled()
                .filter(column -> line.look(column) == CellKind.NUMBER)
                .toArray();
        return columns.length > (line.fill() < layout.width() ? 0 : 1)
                && Arrays.stream(DecimalMark.values())
                        .anyMatch(decimal -> Arrays.stream(columns).allMatch(column -> isSum(row, column, decimal)));
    }

    private boolean isSum(int row, int column, DecimalMark decimal) {
        double total = number(row, column, decimal);
        double sum = 0;
        int terms = 0;
        for (int other = first; other < row; other++) {
            double value = number(other, column, decimal);
            if (!(Math.abs(value) < Math.abs(total))) {
                return false;
            }
            sum += value;
            terms += value == 0 ? 0 : 1;
        }
        return terms >= FEWEST_SUMMED && Math.abs(sum - total) <= 1e-6 * Math.abs(total);
    }

    /** Zero for a cell that holds none. */
    private double number(int row, int column, DecimalMark decimal) {
        WrittenNumber numeral = WrittenNumber.of(block.cell(row, column));
        return numeral == null ? 0 : numeral.value(decimal);
    }
}
