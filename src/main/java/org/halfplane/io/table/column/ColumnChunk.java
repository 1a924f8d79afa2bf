package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.TruthWords;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;

/** The cells of one column in one block of rows, read as numbers or as labels. */
public final class ColumnChunk {
    private static final int BYTES_PER_LABEL = 120;

    public final CellKindCounts counts = new CellKindCounts();

    /** The distinct labels as they were written, and each row's index into them. */
    final List<String> labels = new ArrayList<>();

    final int[] codes;
    private final int column;
    private final ColumnFormat format;
    private final double[] numbers;
    private final BitSet below = new BitSet(0);
    private final BitSet above = new BitSet(0);

    private ColumnChunk(int column, ColumnFormat format, int rows) {
        this.column = column;
        this.format = format;
        numbers = new double[format.kind() == ColumnFormat.Kind.NUMBERS ? rows : 0];
        codes = new int[format.kind() == ColumnFormat.Kind.LABELS ? rows : 0];
    }

    /** Reads one chunk for each format. */
    public static List<ColumnChunk> read(
            RecordSource source, List<SourceRecord> rows, List<ColumnFormat> formats, UserMissingValues userMissing) {
        ColumnChunk[] chunks = new ColumnChunk[formats.size()];
        Arrays.setAll(chunks, c -> new ColumnChunk(c, formats.get(c), rows.size()));
        // Go row by row, because the cells of a row lie together in memory.
        for (int row = 0; row < rows.size(); row++) {
            for (ColumnChunk chunk : chunks) {
                if (row < chunk.numbers.length) {
                    double value = chunk.readNumber(source, rows.get(row), row, userMissing);
                    chunk.numbers[row] = userMissing.contains(value) ? Double.NaN : value;
                }
            }
        }
        Arrays.stream(chunks).forEach(chunk -> chunk.readLabels(rows, userMissing));
        return List.of(chunks);
    }

    /** Counts the cell, records its limit sign and returns its value, which is NaN if it is missing. */
    private double readNumber(RecordSource source, SourceRecord record, int row, UserMissingValues userMissing) {
        String cell = record.cell(column);
        WrittenNumber number = WrittenNumber.of(cell);
        // A bare number with one reading is compared with the user's missing values by value, not as text.
        if (cell.isEmpty()
                || ((number == null || !number.isBare() || number.isAmbiguous()) && userMissing.contains(cell))) {
            return Double.NaN;
        }
        boolean stored = record.storedNumbers().get(column);
        counts.add(cell, number, record.line(), 1, stored);
        if (number != null && (number.unit().isEmpty() || number.unit().equals(format.unit()))) {
            if (number.limitSign() != LimitSign.NONE) {
                (number.limitSign() == LimitSign.ABOVE ? above : below).set(row);
            }
            return number.value(stored ? DecimalMark.POINT : format.decimal());
        } else if (format.truthWords() && !Double.isNaN(TruthWords.value(cell))) {
            return TruthWords.value(cell);
        } else if (MissingWords.isBeyondLimit(cell)) {
            (cell.startsWith(">") ? above : below).set(row);
        } else if (!MissingWords.isMissingAmongNumbers(cell)) {
            counts.strayWords.add(() -> Formats.quoted(cell) + " on " + source.place(record.line()));
        }
        return Double.NaN;
    }

    private void readLabels(List<SourceRecord> rows, UserMissingValues userMissing) {
        Map<String, Integer> codeOfCell = new HashMap<>();
        int[] occurrences = new int[codes.length];
        int[] firstLines = new int[codes.length];
        for (int row = 0; row < codes.length; row++) {
            String cell = rows.get(row).cell(column);
            codes[row] = codeOfCell.computeIfAbsent(cell, unseen -> labels.size());
            if (occurrences[codes[row]]++ == 0) {
                labels.add(userMissing.contains(cell) ? "" : cell);
                firstLines[codes[row]] = rows.get(row).line();
            }
        }
        for (int code = 0; code < labels.size(); code++) {
            String label = labels.get(code);
            counts.add(label, WrittenNumber.of(label), firstLines[code], occurrences[code], false);
        }
    }

    /** About how much memory the cells take. */
    public long bytes() {
        return 8L * numbers.length
                + 4L * codes.length
                + labels.stream()
                        .mapToLong(label -> BYTES_PER_LABEL + label.length())
                        .sum();
    }

    /** Joins the chunks of a numeric column. */
    public static NumberColumn joinNumbers(String name, String unit, List<ColumnChunk> chunks, CellRule rule) {
        double[] all = new double
                [chunks.stream().mapToInt(chunk -> chunk.numbers.length).sum()];
        BitSet below = new BitSet();
        BitSet above = new BitSet();
        int at = 0;
        for (ColumnChunk chunk : chunks) {
            int offset = at;
            System.arraycopy(chunk.numbers, 0, all, offset, chunk.numbers.length);
            chunk.below.stream().forEach(position -> below.set(offset + position));
            chunk.above.stream().forEach(position -> above.set(offset + position));
            at += chunk.numbers.length;
        }
        return new NumberColumn(name, unit, all, below, above, rule);
    }
}
