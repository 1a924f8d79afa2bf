package org.halfplane.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Puts the rows of a second file below a table. The first table's columns, units and spellings are kept. */
public final class TableStacker {
    /** Starts the first note on a test file. That note and all later ones go when the test file is removed. */
    private static final String HELD_OUT = "Held out: ";

    private TableStacker() {}

    /** The second table's rows are the held-out ones, in place of any earlier test rows. */
    public static Table withTest(Table table, Table test) {
        Table main = withoutTest(table);
        List<String> notes = new ArrayList<>(main.notes());
        notes.add(HELD_OUT + "the " + Formats.count(test.rows(), "row") + " of " + test.name() + ".");
        notes.addAll(checkAndNote(main, test));
        return new Table(main.name(), stack(main, test, Set.of()), main.rows(), notes);
    }

    public static Table withoutTest(Table table) {
        int rows = table.testFrom();
        if (rows == table.rows()) {
            return table;
        }
        List<Column> columns = table.columns().stream()
                .map(column -> join(column, rows, NumberColumn.of(""), 0, false))
                .toList();
        return new Table(
                table.name(),
                columns,
                rows,
                table.notes().stream()
                        .takeWhile(note -> !note.startsWith(HELD_OUT))
                        .toList());
    }

    /**
     * Both tables' rows, in the columns that they share, and a last column that says "signal" or "background".
     *
     * @param asWritten the columns whose labels are never merged by letter case
     */
    public static Table withBackground(Table table, Table background, List<String> asWritten) {
        Table main = withoutTest(table);
        List<String> notes = new ArrayList<>(main.notes());
        notes.addAll(checkAndNote(main, background));
        Set<String> absent = Set.copyOf(absent(main, background));
        List<Column> shared = main.columns().stream()
                .filter(column -> !absent.contains(column.name()))
                .toList();
        List<Column> columns = new ArrayList<>(stack(
                new Table(main.name(), shared, main.rows(), List.of()),
                background,
                asWritten.stream().flatMap(name -> main.find(name).stream()).collect(Collectors.toSet())));
        String name = "class";
        while (main.find(name).isPresent()) {
            name = "file_" + name;
        }
        int[] codes = new int[main.rows() + background.rows()];
        Arrays.fill(codes, main.rows(), codes.length, 1);
        columns.add(new LabelColumn(name, "", codes, List.of("signal", "background")));
        notes.add("The column " + Formats.quoted(name) + " marks " + main.name() + " as signal and " + background.name()
                + " as background.");
        return new Table(main.name(), columns, codes.length, notes);
    }

    /** Where the second table has each column of the first; -1 if it lacks it. */
    private static int[] positions(Table first, Table second) {
        return new ColumnLookup(second.names()).indexesOf(first.names());
    }

    private static List<String> absent(Table first, Table second) {
        int[] positions = positions(first, second);
        return IntStream.range(0, positions.length)
                .filter(c -> positions[c] < 0)
                .mapToObj(first.names()::get)
                .toList();
    }

    /** The notes on the second table. Refuses a table that cannot go below the first. */
    private static List<String> checkAndNote(Table first, Table second) {
        List<String> absent = absent(first, second);
        if (absent.size() == first.columns().size()) {
            throw new BadInput(second.name() + " has none of the columns of " + first.name() + ". It has "
                    + Formats.list(second.names(), 8) + ".");
        } else if (first.rows() + second.rows() > Limits.ROWS) {
            throw new BadInput(
                    "Together the files have more rows than the limit of " + Formats.count(Limits.ROWS) + ".");
        }
        List<String> notes = new ArrayList<>();
        second.notes().forEach(note -> notes.add(second.name() + ": " + note));
        if (!absent.isEmpty()) {
            notes.add(second.name() + " lacks " + Formats.list(absent, 8) + ".");
        }
        return notes;
    }

    private static List<Column> stack(Table first, Table second, Set<Column> asWritten) {
        double[] missing = new double[second.rows()];
        Arrays.fill(missing, Double.NaN);
        Column empty = NumberColumn.of("", missing);
        int[] positions = positions(first, second);
        return IntStream.range(0, positions.length)
                .mapToObj(c -> join(
                        first.columns().get(c),
                        first.rows(),
                        positions[c] < 0 ? empty : second.columns().get(positions[c]),
                        second.rows(),
                        asWritten.contains(first.columns().get(c))))
                .toList();
    }

    /** The first {@code topRows} of one column, followed by the first {@code bottomRows} of another. */
    private static Column join(Column top, int topRows, Column bottom, int bottomRows, boolean asWritten) {
        if (top instanceof NumberColumn upper) {
            NumberColumn lower = bottom.asNumbers();
            double[] written = new double[topRows + bottomRows];
            BitSet below = new BitSet();
            BitSet above = new BitSet();
            for (int row = 0; row < written.length; row++) {
                written[row] = row < topRows ? upper.written(row) : lower.written(row - topRows);
                LimitSign sign = row < topRows ? upper.limitSign(row) : lower.limitSign(row - topRows);
                below.set(row, sign == LimitSign.BELOW);
                above.set(row, sign == LimitSign.ABOVE);
            }
            return new NumberColumn(top.name(), top.unit(), written, below, above, upper.rule());
        }
        LabelColumn upper = top.asLabels();
        LabelColumn lower = bottom.asLabels();
        int[] codes = new int[topRows + bottomRows];
        Arrays.setAll(codes, row -> row < topRows ? upper.code(row) : LabelColumn.MISSING);
        List<String> labels = new ArrayList<>(
                upper.labels().subList(0, Arrays.stream(codes).max().orElse(-1) + 1));
        int[] positions = lower.positionsIn(labels);
        // Spellings that the second file's reading kept apart stay apart, even if the first file has only one of them.
        LabelLookup own = new LabelLookup(lower.labels());
        for (int code = 0; code < positions.length; code++) {
            String label = lower.labels().get(code);
            if (positions[code] != LabelColumn.MISSING
                    && (asWritten || own.dependsOnCase(label))
                    && !Labels.casedKey(label).equals(Labels.casedKey(labels.get(positions[code])))) {
                positions[code] = LabelColumn.MISSING;
            }
        }
        for (int row = 0; row < bottomRows; row++) {
            int code = lower.code(row);
            if (code != LabelColumn.MISSING && positions[code] == LabelColumn.MISSING) {
                positions[code] = labels.size();
                labels.add(lower.labels().get(code));
            }
            codes[topRows + row] = code == LabelColumn.MISSING ? code : positions[code];
        }
        return new LabelColumn(top.name(), top.unit(), codes, labels);
    }
}
