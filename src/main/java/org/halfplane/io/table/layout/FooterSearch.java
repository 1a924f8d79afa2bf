package org.halfplane.io.table.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.WrittenNumber;

/**
 * Finds the totals and the notes below a table.
 *
 * @param records the records of the file's last block that are below the header
 */
record FooterSearch(List<SourceRecord> records, TableLayout layout) {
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

    /** The index of the footer's first record; the record count if there is no footer. The table keeps at least one. */
    int start() {
        int start = records.size();
        for (int row = start - 1, footerLines = 0; row > 0 && footerLines < MOST_LINES; row--) {
            ClassifiedRecord line = ClassifiedRecord.of(records.get(row));
            if (!line.isBlank()) {
                if (!isSummary(line, row)
                        && !isNote(line, row)
                        && !line.startsAsComment()
                        && !isUnlabelledTotal(line, row)) {
                    break;
                } else if (!line.startsAsComment()) {
                    start = row;
                }
                footerLines++;
            }
        }
        return start;
    }

    /** "Average" is also a grade, and "Max" a name: such words mark a summary only in a row that stands apart. */
    private boolean isSummary(ClassifiedRecord line, int row) {
        int column = line.firstFilled();
        String word = line.cell(column);
        if (!SUMMARY.matcher(word).matches() || occursAbove(word, column, row)) {
            return false;
        }
        ClassifiedRecord firstRow = ClassifiedRecord.of(records.get(0));
        return layout.valueColumns().get(column)
                || word.matches("(?iu)(" + TOTALS + "|mean|average|median|sd|stdev)[.:]?")
                || isAfterGap(row)
                || line.filledCount() < firstRow.filledCount()
                || SUMMARY.matcher(records.get(row - 1).cell(column)).matches();
    }

    private boolean isNote(ClassifiedRecord line, int row) {
        int column = line.firstFilled();
        BitSet valueColumns = layout.valueColumns();
        int filled = line.filledCount();
        boolean sparse = filled == 1
                || (line.width() != layout.width()
                        && 2 * line.countValues(valueColumns) < Math.max(1, valueColumns.cardinality()))
                || (line.countValues(valueColumns) == 0
                        && line.countWords(valueColumns) > 0
                        && !valueColumns.get(column));
        boolean prose = line.cell(column).length() > 400
                || PROSE.matcher(line.cell(column)).matches();
        boolean misplaced = layout.width() > 1
                && (line.width() != layout.width() || (valueColumns.get(column) && filled == 1 && layout.width() > 2));
        boolean caption = (line.cell(column).endsWith(":") && filled <= 2)
                || CREDIT.matcher(line.cell(column)).matches();
        return line.kind(column) == CellKind.WORD
                && (caption || (sparse && (prose || misplaced || isAfterGap(row))))
                && (layout.width() > 1 || !valueColumns.isEmpty())
                && !occursAbove(line.cell(column), column, row);
    }

    private boolean isAfterGap(int row) {
        return ClassifiedRecord.of(records.get(row - 1)).isBlank()
                || (records.get(row).line() > records.get(row - 1).line() + 1
                        && String.join("", records.get(row - 1).cells()).indexOf('\n') < 0);
    }

    /** Whether the word is one of the labels of a text column. */
    private boolean occursAbove(String word, int column, int row) {
        return !layout.valueColumns().get(column)
                && IntStream.range(0, row)
                        .anyMatch(other -> records.get(other).cell(column).equals(word));
    }

    /** Whether each number in the line is the sum of the column above it. */
    private boolean isUnlabelledTotal(ClassifiedRecord line, int row) {
        int[] columns = line.filled()
                .filter(column -> line.kind(column) == CellKind.NUMBER)
                .toArray();
        return columns.length > (line.filledCount() < layout.width() ? 0 : 1)
                && Arrays.stream(DecimalMark.values())
                        .anyMatch(decimal -> Arrays.stream(columns).allMatch(column -> isSum(row, column, decimal)));
    }

    private boolean isSum(int row, int column, DecimalMark decimal) {
        double total = number(row, column, decimal);
        double sum = 0;
        int terms = 0;
        for (int other = 0; other < row; other++) {
            double value = number(other, column, decimal);
            if (!(Math.abs(value) < Math.abs(total))) {
                return false;
            }
            sum += value;
            terms += value == 0 ? 0 : 1;
        }
        return terms >= FEWEST_SUMMED && Math.abs(sum - total) <= 1e-6 * Math.abs(total);
    }

    /** Zero if the cell is not a number. */
    private double number(int row, int column, DecimalMark decimal) {
        WrittenNumber number = WrittenNumber.of(records.get(row).cell(column));
        return number == null ? 0 : number.value(decimal);
    }
}
