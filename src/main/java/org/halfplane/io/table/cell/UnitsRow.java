package org.halfplane.io.table.cell;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.text.KnownUnits;

/** A row below the column names that gives each column's unit. */
public final class UnitsRow {
    private static final Pattern BRACKETED = Pattern.compile("[(\\[](.*)[)\\]]", Pattern.DOTALL);

    private UnitsRow() {}

    /** Whether most of a row's words are units. */
    public static boolean matches(List<String> cells) {
        List<String> words = cells.stream()
                .filter(cell -> CellKind.of(cell) == CellKind.WORD)
                .toList();
        long units = words.stream()
                .filter(word ->
                        KnownUnits.isKnown(word) || BRACKETED.matcher(word).matches())
                .count();
        // Many letters are units, so a, b, c would pass for them.
        boolean letters = words.stream().allMatch(word -> word.length() == 1 && Character.isLetter(word.charAt(0)));
        return units > 0 && (letters ? units : 2 * units) >= words.size();
    }

    /** A cell of a units row, without its brackets; empty for a dash or the like. */
    public static String unit(String cell) {
        Matcher bracketed = BRACKETED.matcher(cell);
        String unit = bracketed.matches() ? bracketed.group(1).strip() : cell;
        return MissingWords.amongNumbers(unit) && !KnownUnits.isKnown(unit) ? "" : unit;
    }
}
