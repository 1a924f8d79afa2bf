package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Words;

/** One column of one block, read by a plan. */
final class Part {
    private static final int BYTES_PER_LABEL = 120;

    final Tally tally = new Tally();
    final Remarks strays = new Remarks();
    final BitSet below = new BitSet(0);
    final BitSet above = new BitSet(0);
    final double[] numbers;

    /** Indexes into {@link #labels}, which are as written. */
    final int[] codes;

    final List<String> labels = new ArrayList<>();

    Part(Grid grid, Block block, int[] rows, int column, Plan plan, AlsoMissing alsoMissing) {
        numbers = new double[plan.kind() == Plan.Kind.NUMBERS ? rows.length : 0];
        codes = new int[plan.kind() == Plan.Kind.LABELS ? rows.length : 0];
        String text = block.text();
        for (int i = 0; i < numbers.length; i++) {
            int row = rows[i];
            int from = block.from(row, column);
            int to = block.to(row, column);
            while (from < to && text.charAt(from) == ' ') {
                from++;
            }
            double value = PlainNumber.read(tally, text, from, to, plan.decimal(), block.isTyped(row, column));
            if (Double.isNaN(value) && from < to) {
                String cell = block.cell(row, column);
                value = alsoMissing.has(cell) ? Double.NaN : unusual(grid, cell, block.line(row), i, plan);
            }
            numbers[i] = alsoMissing.has(value) ? Double.NaN : value;
        }
        readLabels(block, rows, column, alsoMissing);
    }

    private double unusual(Grid grid, String cell, int line, int position, Plan plan) {
        Numeral numeral = tally.any(cell, line, 1);
        if (numeral != null && (numeral.unit().isEmpty() || numeral.unit().equals(plan.unit()))) {
            below.set(position, numeral.mark() == Mark.BELOW);
            above.set(position, numeral.mark() == Mark.ABOVE);
            return numeral.value(plan.decimal());
        }
        if (Missing.isBeyondLimit(cell)) {
            (cell.startsWith(">") ? above : below).set(position);
        } else if (!cell.isEmpty() && !Missing.amongNumbers(cell)) {
            strays.add(() -> Words.quoted(cell) + " on " + grid.place(line));
        }
        return Double.NaN;
    }

    private void readLabels(Block block, int[] rows, int column, AlsoMissing alsoMissing) {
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
    static NumberColumn numbers(String name, String unit, List<Part> parts, CellRule rule) {
        double[] all =
                new double[parts.stream().mapToInt(part -> part.numbers.length).sum()];
        BitSet below = new BitSet();
        BitSet above = new BitSet();
        int at = 0;
        for (Part part : parts) {
            int offset = at;
            System.arraycopy(part.numbers, 0, all, offset, part.numbers.length);
            part.below.stream().forEach(position -> below.set(offset + position));
            part.above.stream().forEach(position -> above.set(offset + position));
            at += part.numbers.length;
        }
        return new NumberColumn(name, unit, all, below, above, rule);
    }
}
