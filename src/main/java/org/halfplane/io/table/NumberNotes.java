package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.halfplane.data.CellRule;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Words;
import org.halfplane.io.table.ReadOptions.Decimal;
import org.halfplane.io.table.Tally.Count;

/** Tells the user of every number that was not read just as it stood. */
final class NumberNotes {
    private static final int MOST_COLUMNS = 12;

    private final Scan scan;
    private final int[] columns;
    private final List<String> notes = new ArrayList<>();

    private NumberNotes(Scan scan, List<Plan> plans) {
        this.scan = scan;
        columns = Arrays.stream(scan.kept())
                .filter(c -> plans.get(c).kind() == Plan.Kind.NUMBERS)
                .toArray();
    }

    static List<String> of(Scan scan, List<Plan> plans) {
        NumberNotes all = new NumberNotes(scan, plans);
        all.name(
                "Points were read as thousands marks in ",
                c -> plans.get(c).decimal() == Decimal.COMMA && all.count(c, Count.UNSURE_POINT) > 0);
        all.name(
                "Commas were read as thousands marks in ",
                c -> plans.get(c).decimal() == Decimal.POINT && all.count(c, Count.UNSURE_COMMA) > 0);
        all.name(
                "Both decimal points and decimal commas were read in ",
                c -> all.count(c, Count.POINT) > 0 && all.count(c, Count.COMMA) > 0);
        all.name(
                "The unit beside the numbers was taken off in ",
                c -> scan.tallies.get(c).units.containsKey(plans.get(c).unit()));
        all.total("Footnote marks or ± errors were taken off ", "", c -> all.count(c, Count.FOOTNOTED));
        all.total("Missing: ", " like <LOD, with no limit given,", c -> all.count(c, Count.BEYOND_LIMIT));
        all.total(
                "Missing: ",
                " like NA, inf or #DIV/0!",
                c -> all.count(c, Count.MISSING) - all.count(c, Count.BEYOND_LIMIT));
        int[] strayed = Arrays.stream(all.columns)
                .filter(c -> scan.strays.get(c).count() > 0)
                .toArray();
        Arrays.stream(strayed)
                .limit(MOST_COLUMNS)
                .forEach(c -> all.notes.add(scan.layout.names().get(c) + ": not a number, so missing, "
                        + scan.strays.get(c).list() + "."));
        all.name("There are also stray words in ", c -> Arrays.binarySearch(strayed, c) >= MOST_COLUMNS);
        return all.notes;
    }

    /** The limits and sentinels of finished columns. */
    static List<String> ofRules(List<NumberColumn> columns) {
        List<String> notes = new ArrayList<>();
        Map<String, Map<String, Long>> found = new LinkedHashMap<>();
        for (NumberColumn column : columns) {
            CellRule.Censored rule = column.rule().censored();
            String below = rule == CellRule.Censored.HALF
                    ? "half the limit"
                    : rule == CellRule.Censored.LIMIT ? "the limit" : "missing";
            String above = rule == CellRule.Censored.MISSING ? "missing" : "the limit";
            Map<String, Long> counts = new LinkedHashMap<>();
            counts.put("Below a limit, like <0.5, and taken as " + below, column.marked(Mark.BELOW));
            counts.put("Above a limit, like >100, and taken as " + above, column.marked(Mark.ABOVE));
            for (double sentinel : column.rule().sentinels()) {
                counts.put(
                        Words.exact(sentinel)
                                + " is far outside the other values and taken as missing (--keep-sentinels keeps it)",
                        IntStream.range(0, column.size())
                                .filter(row -> column.written(row) == sentinel && column.isMissing(row))
                                .count());
            }
            double negative = negativeLimit(column);
            if (negative < 0) {
                String text = Words.exact(negative);
                counts.put(
                        text + " is kept as a number, but may stand for <" + Words.exact(-negative)
                                + " or for no value (--missing " + text + " leaves it out)",
                        IntStream.range(0, column.size())
                                .filter(row -> column.value(row) == negative)
                                .count());
            }
            counts.forEach((what, count) -> {
                if (count > 0) {
                    found.computeIfAbsent(what, w -> new LinkedHashMap<>()).put(column.name(), count);
                }
            });
        }
        found.forEach((what, counts) -> notes.add(what + ": " + cells(counts, "")));
        return notes;
    }

    /** Older assay files write -5 for "below 5": one repeated negative, and no amount smaller. 0 if there is none. */
    private static double negativeLimit(NumberColumn column) {
        double negative = 0;
        int times = 0;
        int amounts = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (int row = 0; row < column.size(); row++) {
            double value = column.value(row);
            if (value == 0 || (value < 0 && times > 0 && value != negative)) {
                return 0;
            } else if (value < 0) {
                negative = value;
                times++;
            } else if (value > 0) {
                amounts++;
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        boolean below = amounts >= 10 && least >= -negative && most > -5 * negative;
        return times > 1 && below ? negative : 0;
    }

    private long count(int column, Count count) {
        return scan.tallies.get(column).get(count);
    }

    private void name(String opening, IntPredicate test) {
        List<String> names = Arrays.stream(columns)
                .filter(test)
                .mapToObj(scan.layout.names()::get)
                .toList();
        if (!names.isEmpty()) {
            notes.add(opening + Words.list(names, 6) + ".");
        }
    }

    private void total(String opening, String kind, IntToLongFunction count) {
        Map<String, Long> counts = new LinkedHashMap<>();
        Arrays.stream(columns)
                .filter(c -> count.applyAsLong(c) > 0)
                .forEach(c -> counts.put(scan.layout.names().get(c), count.applyAsLong(c)));
        if (!counts.isEmpty()) {
            notes.add(opening + cells(counts, kind));
        }
    }

    /** "12 cells in Mn (9) and Zn (3)." */
    private static String cells(Map<String, Long> counts, String kind) {
        List<String> places = counts.entrySet().stream()
                .map(entry -> entry.getKey() + (counts.size() > 1 ? " (" + Words.count(entry.getValue()) + ")" : ""))
                .toList();
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        return Words.count(total, "cell") + kind + " in " + Words.list(places, 6) + ".";
    }
}
