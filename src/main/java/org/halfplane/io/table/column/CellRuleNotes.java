package org.halfplane.io.table.column;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.data.NumberColumn;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Tells the user what became of the limits and sentinels in finished columns. */
public final class CellRuleNotes {
    /** From what was done, to each column's count of such cells. */
    private final Map<String, Map<String, Long>> found = new LinkedHashMap<>();

    private CellRuleNotes() {}

    public static List<String> of(List<NumberColumn> columns) {
        CellRuleNotes notes = new CellRuleNotes();
        columns.forEach(notes::add);
        return notes.found.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + NumberNotes.cells(entry.getValue(), ""))
                .toList();
    }

    private void add(NumberColumn column) {
        Censored rule = column.rule().censored();
        String limit = rule == Censored.MISSING ? "missing" : "the limit";
        add(
                column,
                "Below a limit, like <0.5, and taken as " + (rule == Censored.HALF ? "half " : "") + limit,
                column.marked(LimitSign.BELOW));
        add(column, "Above a limit, like >100, and taken as " + limit, column.marked(LimitSign.ABOVE));
        for (double sentinel : column.rule().sentinels()) {
            add(
                    column,
                    Formats.exact(sentinel)
                            + " is far outside the other values and taken as missing (--keep-sentinels keeps it)",
                    column.times(sentinel));
        }
        double negative = negativeLimit(column);
        if (negative < 0) {
            String text = Formats.exact(negative);
            add(
                    column,
                    text + " is kept as a number, but may stand for <" + Formats.exact(-negative)
                            + " or for no value (--missing " + text + " leaves it out)",
                    column.times(negative));
        }
    }

    private void add(NumberColumn column, String what, long cells) {
        if (cells > 0) {
            found.computeIfAbsent(what, w -> new LinkedHashMap<>()).put(column.name(), cells);
        }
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
}
