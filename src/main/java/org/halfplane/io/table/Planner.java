package org.halfplane.io.table;

import static org.halfplane.io.table.Tally.Count.COMMA;
import static org.halfplane.io.table.Tally.Count.GROUPED_BY_POINTS;
import static org.halfplane.io.table.Tally.Count.LONG_WHOLE;
import static org.halfplane.io.table.Tally.Count.NUMBERS;
import static org.halfplane.io.table.Tally.Count.POINT;
import static org.halfplane.io.table.Tally.Count.SMALL_WHOLE;
import static org.halfplane.io.table.Tally.Count.UNSURE_COMMA;
import static org.halfplane.io.table.Tally.Count.UNSURE_POINT;
import static org.halfplane.io.table.Tally.Count.WHOLE;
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

/** Decides from the tallies how each column is read. It never guesses between 1.234 and 1234. */
final class Planner {
    private static final int DECISIVE = 5;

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
        for (Expected column : known) {
            int index = names.indexOf(column.name());
            boolean labels = column instanceof Expected.Categories categories && !categories.areNumbers();
            if (index < 0) {
                absent.add(column.name());
            }
            expected.put(index, column);
            kinds.put(index, labels ? Plan.Kind.LABELS : Plan.Kind.NUMBERS);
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

    /** Refuses a number whose reading the whole file does not settle. */
    void verify(List<Tally> tallies) {
        Tally file = numbersOf(tallies);
        for (int c = 0; c < tallies.size(); c++) {
            Tally tally = tallies.get(c);
            String unit = layout.units().get(c);
            if (expected(c) instanceof Expected.Numbers seen
                    && !unit.isEmpty()
                    && !seen.unit().isEmpty()
                    && !unit.equalsIgnoreCase(seen.unit())) {
                throw new BadInput(Words.quoted(seen.name()) + " is in " + unit + " in " + grid.name() + ", but was in "
                        + seen.unit() + " in training. Convert it.");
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
        if (options.decimal() != null) {
            return options.decimal();
        }
        boolean points = tally.get(UNSURE_COMMA) == 0;
        Character separator = grid.separator();
        if (points
                && Objects.equals(separator, ',')
                && tally.get(GROUPED_BY_POINTS) == 0
                && file.get(COMMA) < tally.get(UNSURE_POINT)) {
            // The ordinary CSV file. One mistyped "1,5" must not multiply its neighbours by a thousand.
            return Decimal.POINT;
        }
        Tally witness = tally.get(POINT) + tally.get(COMMA) > 0 ? tally : file;
        if (witness.get(POINT) > DECISIVE * witness.get(COMMA)) {
            return Decimal.POINT;
        } else if (witness.get(COMMA) > DECISIVE * witness.get(POINT)) {
            return Decimal.COMMA;
        } else if (witness == tally || (!points && tally.get(UNSURE_POINT) > 0)) {
            return null;
        }
        Decimal asFraction = points ? Decimal.POINT : Decimal.COMMA;
        Decimal asThousands = points ? Decimal.COMMA : Decimal.POINT;
        boolean fraction = wasSeen(column, tally, asFraction);
        if (tally.get(LONG_WHOLE) > 0 || (fraction && !wasSeen(column, tally, asThousands))) {
            return asFraction;
        }
        // Beside 950, a column whose every mark has three digits after it is counting thousands.
        boolean thousands =
                tally.get(WHOLE) > tally.get(SMALL_WHOLE) && tally.get(UNSURE_POINT) + tally.get(UNSURE_COMMA) > 3;
        if (thousands || (!fraction && wasSeen(column, tally, asThousands))) {
            return points ? null : asThousands;
        }
        return points && !Objects.equals(separator, ';') ? Decimal.POINT : null;
    }

    private boolean wasSeen(int column, Tally tally, Decimal decimal) {
        Numeral unsure = Numeral.of(tally.unsure);
        return unsure != null
                && expected(column) instanceof Expected.Numbers seen
                && unsure.value(decimal) >= seen.min()
                && unsure.value(decimal) <= seen.max();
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
