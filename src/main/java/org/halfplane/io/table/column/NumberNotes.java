package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.halfplane.io.table.column.CellKindCounts.Count;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;

/** Writes the notes on the cells of numeric columns that were not read just as they were written. */
public final class NumberNotes {
    private static final int MOST_STRAY_WORD_NOTES = 12;

    public record ScannedColumn(String name, ColumnFormat format, CellKindCounts counts) {
        boolean has(Count count) {
            return counts.get(count) > 0;
        }
    }

    private final List<ScannedColumn> columns;
    private final List<String> notes = new ArrayList<>();

    private NumberNotes(List<ScannedColumn> columns) {
        this.columns = columns;
    }

    public static List<String> of(List<ScannedColumn> numericColumns) {
        return new NumberNotes(numericColumns).write();
    }

    private List<String> write() {
        listColumns(
                "Points were read as thousands marks in ",
                c -> c.format.decimal() == DecimalMark.COMMA && c.has(Count.AMBIGUOUS_POINT));
        listColumns(
                "Commas were read as thousands marks in ",
                c -> c.format.decimal() == DecimalMark.POINT && c.has(Count.AMBIGUOUS_COMMA));
        listColumns(
                "Both decimal points and decimal commas were read in ", c -> c.has(Count.POINT) && c.has(Count.COMMA));
        listColumns("The unit beside the numbers was taken off in ", c -> c.counts.units.containsKey(c.format.unit()));
        countCells("Footnote marks or ± errors were taken off ", "", c -> c.get(Count.FOOTNOTED));
        countCells("Missing: ", " like <LOD, with no limit given,", c -> c.get(Count.BEYOND_LIMIT));
        countCells("Missing: ", " like NA, inf or #DIV/0!", c -> c.get(Count.MISSING) - c.get(Count.BEYOND_LIMIT));
        Predicate<ScannedColumn> hasStrayWords = c -> c.counts.strayWords.count() > 0;
        List<ScannedColumn> detailed = columns.stream()
                .filter(hasStrayWords)
                .limit(MOST_STRAY_WORD_NOTES)
                .toList();
        detailed.forEach(c -> notes.add(c.name + ": not a number, so missing, " + c.counts.strayWords.list() + "."));
        listColumns("There are also stray words in ", hasStrayWords.and(c -> !detailed.contains(c)));
        return notes;
    }

    private void listColumns(String opening, Predicate<ScannedColumn> test) {
        List<String> names =
                columns.stream().filter(test).map(ScannedColumn::name).toList();
        if (!names.isEmpty()) {
            notes.add(opening + Formats.list(names, 6) + ".");
        }
    }

    private void countCells(String opening, String kind, ToLongFunction<CellKindCounts> count) {
        Map<String, Long> counts = new LinkedHashMap<>();
        columns.forEach(column -> counts.put(column.name, count.applyAsLong(column.counts)));
        counts.values().removeIf(cells -> cells == 0);
        if (!counts.isEmpty()) {
            notes.add(opening + describeCells(counts, kind));
        }
    }

    /** "12 cells in Mn (9) and Zn (3)." */
    static String describeCells(Map<String, Long> counts, String kind) {
        List<String> places = counts.entrySet().stream()
                .map(entry -> entry.getKey() + (counts.size() > 1 ? " (" + Formats.count(entry.getValue()) + ")" : ""))
                .toList();
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        return Formats.count(total, "cell") + kind + " in " + Formats.list(places, 6) + ".";
    }
}
