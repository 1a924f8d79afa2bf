package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.halfplane.io.table.TableScan;
import org.halfplane.io.table.column.CellKindCounts.Count;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;

/** Tells the user of every number that was not read just as it stood. */
public final class NumberNotes {
    private static final int MOST_COLUMNS = 12;

    private final TableScan scan;
    private final int[] columns;
    private final List<String> notes = new ArrayList<>();

    private NumberNotes(TableScan scan, List<ColumnPlan> plans) {
        this.scan = scan;
        columns = Arrays.stream(scan.kept())
                .filter(c -> plans.get(c).kind() == ColumnPlan.Kind.NUMBERS)
                .toArray();
    }

    public static List<String> of(TableScan scan, List<ColumnPlan> plans) {
        NumberNotes all = new NumberNotes(scan, plans);
        all.name(
                "Points were read as thousands marks in ",
                c -> plans.get(c).decimal() == DecimalMark.COMMA && all.count(c, Count.UNSURE_POINT) > 0);
        all.name(
                "Commas were read as thousands marks in ",
                c -> plans.get(c).decimal() == DecimalMark.POINT && all.count(c, Count.UNSURE_COMMA) > 0);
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

    private long count(int column, Count count) {
        return scan.tallies.get(column).get(count);
    }

    private void name(String opening, IntPredicate test) {
        List<String> names = Arrays.stream(columns)
                .filter(test)
                .mapToObj(scan.layout.names()::get)
                .toList();
        if (!names.isEmpty()) {
            notes.add(opening + Formats.list(names, 6) + ".");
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
    static String cells(Map<String, Long> counts, String kind) {
        List<String> places = counts.entrySet().stream()
                .map(entry -> entry.getKey() + (counts.size() > 1 ? " (" + Formats.count(entry.getValue()) + ")" : ""))
                .toList();
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        return Formats.count(total, "cell") + kind + " in " + Formats.list(places, 6) + ".";
    }
}
