package org.halfplane.io.table.cell;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows a unit when it sees one, in a row below the names or typed beside a number. */
public final class KnownUnits {
    private static final Set<String> KNOWN =
            Set.of(("% ‰ ° °c °f ℃ $ € £ ¥ r$ ppm ppb ppt wt wt% wt.% vol% mol% pct percent"
                            + " m mm cm km µm μm um nm å in ft mi g kg mg µg μg ug ng t lb lbs oz l ml µl dl ha s ms µs ns sec"
                            + " min h hr hrs d day days yr year years k c f deg degc degrees rad mrad pa hpa kpa mpa gpa bar mbar"
                            + " psi atm mmhg v mv kv volts a ma w kw mw kwh j kj mj n kn hz khz mhz ghz ev kev mev gev tev mol"
                            + " mmol cps counts rpm db mph usd eur gbp unit units")
                    .split(" "));
    private static final Pattern BRACKETED = Pattern.compile("[(\\[](.*)[)\\]]", Pattern.DOTALL);
    private static final Pattern JOINT = Pattern.compile("[/·* ]+|\\^?-?[23²³]|\\^?-1");

    private KnownUnits() {}

    static boolean isKnown(String text) {
        String[] parts = JOINT.split(text.toLowerCase(Locale.ROOT));
        return parts.length > 0
                && !parts[0].isEmpty()
                && Arrays.stream(parts).allMatch(part -> part.isEmpty() || KNOWN.contains(part));
    }

    /** Whether most of a row's words are units. */
    public static boolean fill(List<String> cells) {
        List<String> words = cells.stream()
                .filter(cell -> CellKind.of(cell) == CellKind.WORD)
                .toList();
        long units = words.stream()
                .filter(word -> isKnown(word) || BRACKETED.matcher(word).matches())
                .count();
        // Many letters are units, so a, b, c would pass for them.
        boolean letters = words.stream().allMatch(word -> word.length() == 1 && Character.isLetter(word.charAt(0)));
        return units > 0 && (letters ? units : 2 * units) >= words.size();
    }

    /** A cell of a units row, without its brackets; empty for a dash or the like. */
    public static String bare(String cell) {
        Matcher bracketed = BRACKETED.matcher(cell);
        String unit = bracketed.matches() ? bracketed.group(1).strip() : cell;
        return MissingWords.amongNumbers(unit) && !isKnown(unit) ? "" : unit;
    }
}
