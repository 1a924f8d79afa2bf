package org.halfplane.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Puts the rows of a second file below a table. The table's columns, units and spellings prevail. */
public final class TableStacker {
    /** The notes from this one on are about the test file. */
    private static final String HELD_OUT = "Held out: ";

    private TableStacker() {}

    /** The second table's rows are the held-out ones, in place of any earlier test rows. */
    public static Table withTest(Table table, Table test) {
        Table main = withoutTest(table);
        List<String> notes = new ArrayList<>(main.notes());
        notes.add(HELD_OUT + "the " + Formats.count(test.rows(), "row") + " of " + test.name() + ".");
        notes.addAll(notes(main, test));
        return new Table(main.name(), stack(main, test), main.rows(), notes);
    }

    public static Table withoutTest(Table table) {
        int rows = table.testFrom();
        if (rows == table.rows()) {
            return table;
        }
        List<Column> columns = table.columns().stream()
                .map(column -> join(column, rows, NumberColumn.of(""), 0))
                .toList();
        return new Table(
                table.name(),
                columns,
                rows,
                table.notes().stream()
                        .takeWhile(note -> !note.startsWith(HELD_OUT))
                        .toList());
    }

    /** Both tables' rows, in the columns that they share, and a last column that says "signal" or "background". */
    public static Table withBackground(Table table, Table background) {
        Table whole = withoutTest(table);
        List<String> notes = new ArrayList<>(whole.notes());
        notes.addAll(notes(whole, background));
        Set<String> absent = Set.copyOf(absent(whole, background));
        List<Column> shared = whole.columns().stream()
                .filter(column -> !absent.contains(column.name()))
                .toList();
        List<Column> columns =
                new ArrayList<>(stack(new Table(whole.name(), shared, whole.rows(), List.of()), background));
        String name = "class";
        while (whole.find(name).isPresent()) {
            name = "file_" + name;
        }
        int[] codes = new int[whole.rows() + background.rows()];
        Arrays.fill(codes, whole.rows(), codes.length, 1);
        columns.add(new LabelColumn(name, "", codes, List.of("signal", "background")));
        notes.add("The column " + Formats.quoted(name) + " marks " + whole.name() + " as signal and "
                + background.name() + " as background.");
        return new Table(whole.name(), columns, codes.length, notes);
    }

    /** Where the second table has each column of the first; -1 if it lacks it. */
    private static int[] places(Table first, Table second) {
        return new ColumnLookup(second.names()).indexesOf(first.names());
    }

    private static List<String> absent(Table first, Table second) {
        int[] places = places(first, second);
        return IntStream.range(0, places.length)
                .filter(c -> places[c] < 0)
                .mapToObj(first.names()::get)
                .toList();
    }

    /** What there is to say of the second table. Refuses one that cannot go below the first. */
    private static List<String> notes(Table first, Table second) {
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

    private static List<Column> stack(Table first, Table second) {
        double[] gaps = new double[second.rows()];
        Arrays.fill(gaps, Double.NaN);
        Column empty = NumberColumn.of("", gaps);
        int[] places = places(first, second);
        return IntStream.range(0, places.length)
                .mapToObj(c -> join(
                        first.columns().get(c),
                        first.rows(),
                        places[c] < 0 ? empty : second.columns().get(places[c]),
                        second.rows()))
                .toList();
    }

    /** The first rows of one column and then of another. */
    private static Column join(Column top, int above, Column bottom, int below) {
        if (top instanceof NumberColumn upper) {
            NumberColumn lower = bottom.asNumbers();
            double[] written = new double[above + below];
            BitSet under = new BitSet();
            BitSet over = new BitSet();
            for (int row = 0; row < written.length; row++) {
                written[row] = row < above ? upper.written(row) : lower.written(row - above);
                LimitSign mark = row < above ? upper.mark(row) : lower.mark(row - above);
                under.set(row, mark == LimitSign.BELOW);
                over.set(row, mark == LimitSign.ABOVE);
            }
            return new NumberColumn(top.name(), top.unit(), written, under, over, upper.rule());
        }
        LabelColumn upper = top.asLabels();
        LabelColumn lower = bottom.asLabels();
        int[] codes = new int[above + below];
        Arrays.setAll(codes, row -> row < above ? upper.code(row) : LabelColumn.MISSING);
        List<String> labels = new ArrayList<>(
                upper.labels().subList(0, Arrays.stream(codes).max().orElse(-1) + 1));
        int[] positions = lower.positionsIn(labels);
        for (int row = 0; row < below; row++) {
            int code = lower.code(row);
            if (code != LabelColumn.MISSING && positions[code] == LabelColumn.MISSING) {
                positions[code] = labels.size();
                labels.add(lower.labels().get(code));
            }
            codes[above + row] = code == LabelColumn.MISSING ? code : positions[code];
        }
        return new LabelColumn(top.name(), top.unit(), codes, labels);
    }
}
