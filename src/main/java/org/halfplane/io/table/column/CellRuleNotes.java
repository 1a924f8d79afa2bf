package org.halfplane.io.table.column;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.data.NumberColumn;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Writes the notes on what became of the detection limits and sentinels in numeric columns. */
public final class CellRuleNotes {
    private CellRuleNotes() {}

    public static List<String> of(List<NumberColumn> columns) {
        // For each thing that was done, the number of cells that it was done to in each column.
        Map<String, Map<String, Long>> cells = new LinkedHashMap<>();
        for (NumberColumn column : columns) {
            treatments(column)
                    .forEach((treatment, count) -> cells.computeIfAbsent(treatment, t -> new LinkedHashMap<>())
                            .put(column.name(), count));
        }
        return cells.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + NumberNotes.describeCells(entry.getValue(), ""))
                .toList();
    }

    private static Map<String, Long> treatments(NumberColumn column) {
        Map<String, Long> cells = new LinkedHashMap<>();
        Censored rule = column.rule().censored();
        String limit = rule == Censored.MISSING ? "missing" : "the limit";
        String lowerLimit = rule == Censored.HALF ? "half the limit" : limit;
        cells.put("Below a limit, like <0.5, and taken as " + lowerLimit, column.countLimits(LimitSign.BELOW));
        cells.put("Above a limit, like >100, and taken as " + limit, column.countLimits(LimitSign.ABOVE));
        for (double sentinel : column.rule().sentinels()) {
            String treatment = Formats.exact(sentinel) + " is far outside the other values and taken as missing ("
                    + ReadingRemedy.KEEP_SENTINELS.words() + " keeps it)";
            cells.put(treatment, column.countEqualTo(sentinel));
        }
        double negative = negativeLimit(column);
        if (negative < 0) {
            String text = Formats.exact(negative);
            String treatment = text + " is kept as a number, but may stand for <" + Formats.exact(-negative)
                    + " or for no value (" + ReadingRemedy.MISSING_VALUE.words() + " " + text + " leaves it out)";
            cells.put(treatment, column.countEqualTo(negative));
        }
        cells.values().removeIf(count -> count == 0);
        return cells;
    }

    /**
     * Older assay files write -5 for "below 5". Returns such a number if it is the column's only negative, it repeats,
     * and no positive value is below the limit that it would stand for. Otherwise returns 0.
     */
    private static double negativeLimit(NumberColumn column) {
        double negative = 0;
        int times = 0;
        int positives = 0;
        double smallest = Double.POSITIVE_INFINITY;
        double largest = 0;
        for (int row = 0; row < column.size(); row++) {
            double value = column.value(row);
            if (value == 0 || (value < 0 && times > 0 && value != negative)) {
                return 0;
            } else if (value < 0) {
                negative = value;
                times++;
            } else if (value > 0) {
                positives++;
                smallest = Math.min(smallest, value);
                largest = Math.max(largest, value);
            }
        }
        boolean looksLikeLimit = positives >= 10 && smallest >= -negative && largest > -5 * negative;
        return times > 1 && looksLikeLimit ? negative : 0;
    }
}
