package org.halfplane.io.table;

import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.io.table.column.ColumnFormat;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;

/**
 * How a file was read.
 *
 * @param options the user's corrections
 * @param summary such as "Separated by semicolons, with decimal commas; names on line 1."
 * @param sheets the workbook's sheets, with the one that was read first; none for text
 */
public record ReadSummary(ReadOptions options, String summary, List<String> sheets) {
    public ReadSummary {
        sheets = List.copyOf(sheets);
    }

    static ReadSummary of(ReadOptions options, TableScan scan, List<ColumnFormat> formats) {
        RecordSource source = scan.source;
        Character separator = source.separator();
        int header = scan.layout.headerLine();
        long commaMajority = IntStream.range(0, formats.size())
                .filter(c -> formats.get(c).kind() == ColumnFormat.Kind.NUMBERS)
                .mapToLong(c -> scan.columnCounts.get(c).withPointOrComma()
                        * (formats.get(c).decimal() == DecimalMark.COMMA ? 1 : -1))
                .sum();
        String form = separator == null
                ? "Sheet " + Formats.quoted(source.sheets().get(0))
                : "Separated by " + separatorName(separator) + ", with decimal "
                        + (commaMajority > 0 ? "commas" : "points");
        String names = header == 0 ? "no names" : "names on " + source.place(header);
        return new ReadSummary(options, form + "; " + names + ".", source.sheets());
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
