package org.halfplane.io.table;

import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.data.Words;
import org.halfplane.io.table.ReadOptions.Decimal;

/**
 * How a file was read.
 *
 * @param asked the user's corrections
 * @param summary such as "Separated by semicolons, with decimal commas; names on line 1."
 * @param sheets the workbook's sheets, with the one that was read first; none for text
 */
public record Reading(ReadOptions asked, String summary, List<String> sheets) {
    public Reading {
        sheets = List.copyOf(sheets);
    }

    static Reading of(ReadOptions asked, Scan scan, List<Plan> plans) {
        Grid grid = scan.grid;
        Character separator = grid.separator();
        int header = scan.layout.headerLine();
        long commas = IntStream.range(0, plans.size())
                .filter(c -> plans.get(c).kind() == Plan.Kind.NUMBERS)
                .mapToLong(c -> scan.tallies.get(c).marked() * (plans.get(c).decimal() == Decimal.COMMA ? 1 : -1))
                .sum();
        String form = separator == null
                ? "Sheet " + Words.quoted(grid.sheets().get(0))
                : "Separated by " + separatorName(separator) + ", with decimal " + (commas > 0 ? "commas" : "points");
        return new Reading(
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
            default -> Words.quoted(String.valueOf(separator));
        };
    }
}
