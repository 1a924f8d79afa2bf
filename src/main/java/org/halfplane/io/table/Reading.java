package org.halfplane.io.table;

import java.util.List;
import java.util.Objects;
import org.halfplane.data.Words;
import org.halfplane.io.table.ReadOptions.Decimal;

/**
 * How a file was read.
 *
 * @param asked the user's corrections
 * @param found the same, with what was worked out from the file filled in
 * @param sheets the workbook's sheets; none for text
 */
public record Reading(ReadOptions asked, ReadOptions found, List<String> sheets) {
    public Reading {
        sheets = List.copyOf(sheets);
    }

    /** "Separated by semicolons, with decimal commas; names on line 1." */
    public String summary() {
        Character separator = found.separator();
        Integer header = found.headerLine();
        String form = separator == null
                ? "Sheet " + Words.quoted(Objects.requireNonNullElse(found.sheet(), ""))
                : "Separated by " + separatorName(separator) + ", with decimal "
                        + (found.decimal() == Decimal.COMMA ? "commas" : "points");
        return form
                + (header == null || header == 0
                        ? "; no names."
                        : "; names on " + (separator == null ? "row " : "line ") + header + ".");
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
