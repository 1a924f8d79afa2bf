package org.halfplane.io.table.column;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.data.NumberColumn;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** Writes the notes on what became of the detection limits and sentinels in numeric columns. */
public final class CellRuleNotes {
    private CellRuleNotes() {}

    /** @param doubtful by column name, the numbers that were kept although they may stand for no value */
    public static List<String> of(List<NumberColumn> columns, Map<String, List<Double>> doubtful) {
        // For each thing that was done, the number of cells that it was done to in each column.
        Map<String, Map<String, Long>> cells = new LinkedHashMap<>();
        for (NumberColumn column : columns) {
            treatments(column, doubtful.getOrDefault(column.name(), List.of()))
                    .forEach((treatment, count) -> cells.computeIfAbsent(treatment, t -> new LinkedHashMap<>())
                            .put(column.name(), count));
        }
        return cells.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + NumberNotes.describeCells(entry.getValue(), ""))
                .toList();
    }

    private static Map<String, Long> treatments(NumberColumn column, List<Double> doubtful) {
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
        for (double value : doubtful) {
            String text = Formats.exact(value);
            String below = mayBeLimit(column, value) ? "for <" + Formats.exact(-value) + " or " : "";
            String treatment = text + " is kept as a number, but may stand " + below + "for no value ("
                    + ReadingRemedy.MISSING_VALUE.words() + " " + text + " leaves it out)";
            cells.put(treatment, column.countEqualTo(value));
        }
        cells.values().removeIf(count -> count == 0);
        return cells;
    }

    /** Older assay files write -5 for "below 5". Then no other value is below 5. */
    private static boolean mayBeLimit(NumberColumn column, double value) {
        return value < 0
                && IntStream.range(0, column.size())
                        .mapToDouble(column::value)
                        .noneMatch(other -> other != value && other < -value);
    }
}
