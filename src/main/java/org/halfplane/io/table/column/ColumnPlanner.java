package org.halfplane.io.table.column;

import static org.halfplane.io.table.column.CellKindCounts.Count.COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.NUMBERS;
import static org.halfplane.io.table.column.CellKindCounts.Count.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/** Decides from the tallies how each column is read.  */
public final class ColumnPlanner {

    private final RecordSource grid;
    private final TableLayout layout;
    private final ReadOptions options;
    private final Map<Integer, ExpectedColumn> expected = new HashMap<>();
    private final Map<Integer, ColumnPlan.Kind> kinds = new HashMap<>();
    private final List<String> absent = new ArrayList<>();
    private final boolean expectedOnly;

    /** @param expectedOnly whether the other columns are left unread */
    public ColumnPlanner(
            RecordSource grid,
            TableLayout layout,
            ReadOptions options,
            List<ExpectedColumn> known,
            boolean expectedOnly) {
        this.grid = grid;
        this.layout = layout;
        this.options = options;
        this.expectedOnly = expectedOnly;
        ColumnLookup names = new ColumnLookup(layout.names());
        options.numbers().forEach(name -> kinds.put(names.indexOf(name), ColumnPlan.Kind.NUMBERS));
        options.labels().forEach(name -> kinds.put(names.indexOf(name), ColumnPlan.Kind.LABELS));
        int[] found = names.indexesOf(ExpectedColumn.names(known));
        for (int k = 0; k < found.length; k++) {
            ExpectedColumn column = known.get(k);
            if (found[k] < 0) {
                absent.add(column.name());
            } else {
                boolean labels = column instanceof ExpectedColumn.Categories categories && !categories.areNumbers();
                expected.put(found[k], column);
                kinds.put(found[k], labels ? ColumnPlan.Kind.LABELS : ColumnPlan.Kind.NUMBERS);
            }
        }
    }

    public void requireExpected() {
        if (!absent.isEmpty()) {
            throw new BadInput(grid.name() + " lacks the model's " + (absent.size() > 1 ? "inputs " : "input ")
                    + Formats.list(absent.stream().map(Formats::quoted).toList(), 8) + ". It has "
                    + Formats.list(layout.names(), 12) + ".");
        }
    }

    public @Nullable ExpectedColumn expected(int column) {
        return expected.get(column);
    }

    /** A number with two readings is taken to have a decimal point until {@link #verify} has had its say. */
    public List<ColumnPlan> plans(List<CellKindCounts> tallies) {
        CellKindCounts file = numbersOf(tallies);
        List<ColumnPlan> plans = new ArrayList<>();
        for (int c = 0; c < tallies.size(); c++) {
            DecimalMark decimal = Objects.requireNonNullElse(decimal(c, tallies.get(c), file), DecimalMark.POINT);
            plans.add(
                    isNumeric(c, tallies.get(c))
                            ? new ColumnPlan(ColumnPlan.Kind.NUMBERS, decimal, unit(c, tallies.get(c)))
                            : ColumnPlan.LABELS);
        }
        return plans;
    }

    /** The same plans, without the columns that nobody will look at. */
    public List<ColumnPlan> needed(List<ColumnPlan> plans) {
        return IntStream.range(0, plans.size())
                .mapToObj(c -> isNeeded(c) ? plans.get(c) : ColumnPlan.UNREAD)
                .toList();
    }

    private boolean isNeeded(int column) {
        return !expectedOnly || expected.containsKey(column);
    }

    /** Refuses a number whose reading the whole file does not settle, and a column in another unit than is expected. */
    public void verify(List<CellKindCounts> tallies) {
        CellKindCounts file = numbersOf(tallies);
        for (int c = 0; c < tallies.size(); c++) {
            CellKindCounts tally = tallies.get(c);
            if (expected(c) instanceof ExpectedColumn.Numbers seen) {
                seen.requireUnit(grid.name(), layout.units().get(c));
                seen.requirePercent(grid.name(), tally.units.containsKey("%"), grid.showsPercent(c));
            }
            WrittenNumber unsure = WrittenNumber.of(tally.unsure);
            if (unsure != null && isNeeded(c) && isNumeric(c, tally) && decimal(c, tally, file) == null) {
                throw new BadInput(Formats.quoted(tally.unsure) + " in "
                        + Formats.quoted(layout.names().get(c)) + ", "
                        + grid.place(tally.unsureLine) + " of " + grid.name() + ", could be "
                        + Formats.exact(unsure.byPoint()) + " or " + Formats.exact(unsure.byComma())
                        + ". Give the decimal mark: --decimal point or --decimal comma.");
            }
        }
    }

    private boolean isNumeric(int column, CellKindCounts tally) {
        ColumnPlan.Kind kind = kinds.get(column);
        // A word among numbered categories is an unseen category, and is named as one.
        boolean unseen =
                expected(column) instanceof ExpectedColumn.Categories && tally.get(WORDS) > 0 && tally.get(COMMA) == 0;
        return kind == null ? tally.isNumeric() : kind == ColumnPlan.Kind.NUMBERS && !unseen;
    }

    private CellKindCounts numbersOf(List<CellKindCounts> tallies) {
        CellKindCounts file = new CellKindCounts();
        for (int c = 0; c < tallies.size(); c++) {
            if (isNumeric(c, tallies.get(c))) {
                file.merge(tallies.get(c));
            }
        }
        return file;
    }

    private @Nullable DecimalMark decimal(int column, CellKindCounts tally, CellKindCounts file) {
        return options.decimal() != null
                ? options.decimal()
                : new DecimalEvidence(tally, file, grid.separator(), expected(column)).verdict();
    }

    /** The unit that the column is known to have, else one that most of its numbers carry. */
    private String unit(int column, CellKindCounts tally) {
        String stated = expected(column) instanceof ExpectedColumn.Numbers seen
                        && !seen.unit().isEmpty()
                ? seen.unit()
                : layout.units().get(column);
        if (!stated.isEmpty() || tally.units.isEmpty()) {
            return stated;
        }
        List<String> inName = List.of(layout.names().get(column).split("[\\s_()\\[\\],]+"));
        return tally.units.entrySet().stream()
                .filter(unit -> inName.contains(unit.getKey()) || 2 * unit.getValue() > tally.get(NUMBERS))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }
}
