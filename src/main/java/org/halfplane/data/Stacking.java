package org.halfplane.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Puts the rows of a second file below a table. The table's columns, units and spellings prevail. */
public final class Stacking {
    private Stacking() {}

    /** The second table's rows are the held-out ones, in place of any earlier test rows. */
    public static Table withTest(Table table, Table test) {
        Table main = withoutTest(table);
        List<String> notes = notes(main, test);
        notes.add("Held out: the " + Words.count(test.rows(), "row") + " of " + test.name() + ".");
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
                        .filter(note -> !note.startsWith("Held out: "))
                        .toList());
    }

    /** Both tables' rows, in the columns that they share, and a last column that says "signal" or "background". */
    public static Table withBackground(Table table, Table background) {
        Table whole = withoutTest(table);
        List<String> notes = notes(whole, background);
        List<Column> shared = whole.columns().stream()
                .filter(column -> background.find(column.name()).isPresent())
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
        notes.add("The column " + Words.quoted(name) + " marks " + whole.name() + " as signal and " + background.name()
                + " as background.");
        return new Table(whole.name(), columns, codes.length, notes);
    }

    private static List<String> notes(Table first, Table second) {
        List<String> absent = first.names().stream()
                .filter(name -> second.find(name).isEmpty())
                .toList();
        if (absent.size() == first.columns().size()) {
            throw new BadInput(second.name() + " has none of the columns of " + first.name() + ". It has "
                    + Words.list(second.names(), 8) + ".");
        } else if (first.rows() + second.rows() > Limits.ROWS) {
            throw new BadInput("Together the files have more rows than the limit of " + Words.count(Limits.ROWS) + ".");
        }
        List<String> notes = new ArrayList<>(first.notes());
        second.notes().forEach(note -> notes.add(second.name() + ": " + note));
        if (!absent.isEmpty()) {
            notes.add(second.name() + " lacks " + Words.list(absent, 8) + ".");
        }
        return notes;
    }

    private static List<Column> stack(Table first, Table second) {
        double[] gaps = new double[second.rows()];
        Arrays.fill(gaps, Double.NaN);
        Column empty = NumberColumn.of("", gaps);
        return first.columns().stream()
                .map(column ->
                        join(column, first.rows(), second.find(column.name()).orElse(empty), second.rows()))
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
                CellRule.Mark mark = row < above ? upper.mark(row) : lower.mark(row - above);
                under.set(row, mark == CellRule.Mark.BELOW);
                over.set(row, mark == CellRule.Mark.ABOVE);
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
