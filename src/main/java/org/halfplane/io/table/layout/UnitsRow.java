package org.halfplane.io.table.layout;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.text.KnownUnits;

/** A row below the column names that gives each column's unit. */
final class UnitsRow {
    private static final Pattern BRACKETED = Pattern.compile("[(\\[](.*)[)\\]]", Pattern.DOTALL);

    private UnitsRow() {}

    /** Whether most of a row's words are units. */
    static boolean matches(List<String> cells) {
        List<String> words = cells.stream()
                .filter(cell -> CellKind.of(cell) == CellKind.WORD)
                .toList();
        long units = words.stream()
                .filter(word ->
                        KnownUnits.isKnown(word) || BRACKETED.matcher(word).matches())
                .count();
        // Many single letters are units, so a row such as a, b, c counts only if every letter is one.
        boolean letters = words.stream().allMatch(word -> word.length() == 1 && Character.isLetter(word.charAt(0)));
        return units > 0 && (letters ? units : 2 * units) >= words.size();
    }

    /** A cell of a units row, without its brackets; empty for a dash or the like. */
    static String unit(String cell) {
        Matcher bracketed = BRACKETED.matcher(cell);
        String unit = bracketed.matches() ? bracketed.group(1).strip() : cell;
        return MissingWords.isMissingAmongNumbers(unit) && !KnownUnits.isKnown(unit) ? "" : unit;
    }
}
