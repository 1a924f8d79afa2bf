package org.halfplane.io.table;

import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.io.table.column.ColumnPlan;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;

/**
 * How a file was read.
 *
 * @param asked the user's corrections
 * @param summary such as "Separated by semicolons, with decimal commas; names on line 1."
 * @param sheets the workbook's sheets, with the one that was read first; none for text
 */
public record ReadSummary(ReadOptions asked, String summary, List<String> sheets) {
    public ReadSummary {
        sheets = List.copyOf(sheets);
    }

    static ReadSummary of(ReadOptions asked, TableScan scan, List<ColumnPlan> plans) {
        RecordSource grid = scan.grid;
        Character separator = grid.separator();
        int header = scan.layout.headerLine();
        long commas = IntStream.range(0, plans.size())
                .filter(c -> plans.get(c).kind() == ColumnPlan.Kind.NUMBERS)
                .mapToLong(c -> scan.tallies.get(c).marked() * (plans.get(c).decimal() == DecimalMark.COMMA ? 1 : -1))
                .sum();
        String form = separator == null
                ? "Sheet " + Formats.quoted(grid.sheets().get(0))
                : "Separated by " + separatorName(separator) + ", with decimal " + (commas > 0 ? "commas" : "points");
        return new ReadSummary(
                asked, form + (header == 0 ? "; no names." : "; names on " + grid.place(header) + "."), grid.sheets());
    }

    public static String separatorName(char separator) {
        return switch (separator) {
            case ',' -> "commas";
            case ';' -> "semicolons";
            case '\t' -> "tabs";
            case ' ' -> "spaces";
            case '|' -> "bars";
            case '*' -> "asterisks";
            default -> Formats.quoted(String.valueOf(separator));
        };
    }
}
