package org.halfplane.io.table;

import static org.halfplane.io.table.Tally.Count.COMMA;
import static org.halfplane.io.table.Tally.Count.NUMBERS;
import static org.halfplane.io.table.Tally.Count.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.halfplane.data.BadInput;
import org.halfplane.data.Names;
import org.halfplane.data.Words;
import org.halfplane.io.table.ReadOptions.Decimal;
import org.jspecify.annotations.Nullable;

/** Decides from the tallies how each column is read.  */
final class Planner {

    private final Grid grid;
    private final Layout layout;
    private final ReadOptions options;
    private final Map<Integer, Expected> expected = new HashMap<>();
    private final Map<Integer, Plan.Kind> kinds = new HashMap<>();
    private final List<String> absent = new ArrayList<>();
    private final boolean expectedOnly;

    /** @param expectedOnly whether the other columns are left unread */
    Planner(Grid grid, Layout layout, ReadOptions options, List<Expected> known, boolean expectedOnly) {
        this.grid = grid;
        this.layout = layout;
        this.options = options;
        this.expectedOnly = expectedOnly;
        Names names = new Names(layout.names());
        options.numbers().forEach(name -> kinds.put(names.indexOf(name), Plan.Kind.NUMBERS));
        options.labels().forEach(name -> kinds.put(names.indexOf(name), Plan.Kind.LABELS));
        int[] found = names.indexesOf(Expected.names(known));
        for (int k = 0; k < found.length; k++) {
            Expected column = known.get(k);
            if (found[k] < 0) {
                absent.add(column.name());
            } else {
                boolean labels = column instanceof Expected.Categories categories && !categories.areNumbers();
                expected.put(found[k], column);
                kinds.put(found[k], labels ? Plan.Kind.LABELS : Plan.Kind.NUMBERS);
            }
        }
    }

    void requireExpected() {
        if (!absent.isEmpty()) {
            throw new BadInput(grid.name() + " lacks the model's " + (absent.size() > 1 ? "inputs " : "input ")
                    + Words.list(absent.stream().map(Words::quoted).toList(), 8) + ". It has "
                    + Words.list(layout.names(), 12) + ".");
        }
    }

    @Nullable
    Expected expected(int column) {
        return expected.get(column);
    }

    /** A number with two readings is taken to have a decimal point until {@link #verify} has had its say. */
    List<Plan> plans(List<Tally> tallies) {
        Tally file = numbersOf(tallies);
        List<Plan> plans = new ArrayList<>();
        for (int c = 0; c < tallies.size(); c++) {
            Decimal decimal = Objects.requireNonNullElse(decimal(c, tallies.get(c), file), Decimal.POINT);
            plans.add(
                    isNumeric(c, tallies.get(c))
                            ? new Plan(Plan.Kind.NUMBERS, decimal, unit(c, tallies.get(c)))
                            : Plan.LABELS);
        }
        return plans;
    }

    /** The same plans, without the columns that nobody will look at. */
    List<Plan> needed(List<Plan> plans) {
        return IntStream.range(0, plans.size())
                .mapToObj(c -> isNeeded(c) ? plans.get(c) : Plan.UNREAD)
                .toList();
    }

    private boolean isNeeded(int column) {
        return !expectedOnly || expected.containsKey(column);
    }

    /** Refuses a number whose reading the whole file does not settle, and a column in another unit than is expected. */
    void verify(List<Tally> tallies) {
        Tally file = numbersOf(tallies);
        for (int c = 0; c < tallies.size(); c++) {
            Tally tally = tallies.get(c);
            if (expected(c) instanceof Expected.Numbers seen) {
                seen.requireUnit(grid.name(), layout.units().get(c));
                seen.requirePercent(grid.name(), tally.units.containsKey("%"), grid.showsPercent(c));
            }
            Numeral unsure = Numeral.of(tally.unsure);
            if (unsure != null && isNeeded(c) && isNumeric(c, tally) && decimal(c, tally, file) == null) {
                throw new BadInput(Words.quoted(tally.unsure) + " in "
                        + Words.quoted(layout.names().get(c)) + ", "
                        + grid.place(tally.unsureLine) + " of " + grid.name() + ", could be "
                        + Words.exact(unsure.byPoint()) + " or " + Words.exact(unsure.byComma())
                        + ". Give the decimal mark: --decimal point or --decimal comma.");
            }
        }
    }

    private boolean isNumeric(int column, Tally tally) {
        Plan.Kind kind = kinds.get(column);
        // A word among numbered categories is an unseen category, and is named as one.
        boolean unseen =
                expected(column) instanceof Expected.Categories && tally.get(WORDS) > 0 && tally.get(COMMA) == 0;
        return kind == null ? tally.isNumeric() : kind == Plan.Kind.NUMBERS && !unseen;
    }

    private Tally numbersOf(List<Tally> tallies) {
        Tally file = new Tally();
        for (int c = 0; c < tallies.size(); c++) {
            if (isNumeric(c, tallies.get(c))) {
                file.merge(tallies.get(c));
            }
        }
        return file;
    }

    private @Nullable Decimal decimal(int column, Tally tally, Tally file) {
        return options.decimal() != null
                ? options.decimal()
                : new DecimalEvidence(tally, file, grid.separator(), expected(column)).verdict();
    }

    /** The unit that the column is known to have, else one that most of its numbers carry. */
    private String unit(int column, Tally tally) {
        String stated = expected(column) instanceof Expected.Numbers seen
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
