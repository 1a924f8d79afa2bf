package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule;
import org.halfplane.data.NumberColumn;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.io.table.cell.PlainNumberParser;
import org.halfplane.io.table.cell.UserMissingValues;
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;

/** One column of one block, read by a plan. */
public final class ColumnChunk {
    private static final int BYTES_PER_LABEL = 120;

    public final CellKindCounts tally = new CellKindCounts();
    public final NoteCounter strays = new NoteCounter();
    final BitSet below = new BitSet(0);
    final BitSet above = new BitSet(0);
    final double[] numbers;

    /** Indexes into {@link #labels}, which are as written. */
    final int[] codes;

    final List<String> labels = new ArrayList<>();

    public ColumnChunk(
            RecordSource grid,
            RecordBlock block,
            int[] rows,
            int column,
            ColumnPlan plan,
            UserMissingValues alsoMissing) {
        numbers = new double[plan.kind() == ColumnPlan.Kind.NUMBERS ? rows.length : 0];
        codes = new int[plan.kind() == ColumnPlan.Kind.LABELS ? rows.length : 0];
        String text = block.text();
        for (int i = 0; i < numbers.length; i++) {
            int row = rows[i];
            int from = block.from(row, column);
            int to = block.to(row, column);
            while (from < to && text.charAt(from) == ' ') {
                from++;
            }
            double value = PlainNumberParser.read(tally, text, from, to, plan.decimal(), block.isTyped(row, column));
            if (Double.isNaN(value) && from < to) {
                String cell = block.cell(row, column);
                value = alsoMissing.has(cell) ? Double.NaN : unusual(grid, cell, block.line(row), i, plan);
            }
            numbers[i] = alsoMissing.has(value) ? Double.NaN : value;
        }
        readLabels(block, rows, column, alsoMissing);
    }

    private double unusual(RecordSource grid, String cell, int line, int position, ColumnPlan plan) {
        WrittenNumber numeral = tally.any(cell, line, 1);
        if (numeral != null && (numeral.unit().isEmpty() || numeral.unit().equals(plan.unit()))) {
            below.set(position, numeral.limitSign() == LimitSign.BELOW);
            above.set(position, numeral.limitSign() == LimitSign.ABOVE);
            return numeral.value(plan.decimal());
        }
        if (MissingWords.isBeyondLimit(cell)) {
            (cell.startsWith(">") ? above : below).set(position);
        } else if (!cell.isEmpty() && !MissingWords.amongNumbers(cell)) {
            strays.add(() -> Formats.quoted(cell) + " on " + grid.place(line));
        }
        return Double.NaN;
    }

    private void readLabels(RecordBlock block, int[] rows, int column, UserMissingValues alsoMissing) {
        Map<String, Integer> known = new HashMap<>();
        int[] counts = new int[codes.length];
        int[] firstRow = new int[codes.length];
        for (int i = 0; i < codes.length; i++) {
            String cell = block.cell(rows[i], column);
            Integer code = known.get(cell);
            if (code == null) {
                code = labels.size();
                known.put(cell, code);
                labels.add(alsoMissing.has(cell) ? "" : cell);
                firstRow[code] = rows[i];
            }
            codes[i] = code;
            counts[code]++;
        }
        for (int code = 0; code < labels.size(); code++) {
            tally.any(labels.get(code), block.line(firstRow[code]), counts[code]);
        }
    }

    /** About how much memory the cells take. */
    long bytes() {
        return 8L * numbers.length
                + 4L * codes.length
                + labels.stream()
                        .mapToLong(label -> BYTES_PER_LABEL + label.length())
                        .sum();
    }

    /** The parts' numbers as one column. */
    public static NumberColumn numbers(String name, String unit, List<ColumnChunk> parts, CellRule rule) {
        double[] all =
                new double[parts.stream().mapToInt(part -> part.numbers.length).sum()];
        BitSet below = new BitSet();
        BitSet above = new BitSet();
        int at = 0;
        for (ColumnChunk part : parts) {
            int offset = at;
            System.arraycopy(part.numbers, 0, all, offset, part.numbers.length);
            part.below.stream().forEach(position -> below.set(offset + position));
            part.above.stream().forEach(position -> above.set(offset + position));
            at += part.numbers.length;
        }
        return new NumberColumn(name, unit, all, below, above, rule);
    }
}
