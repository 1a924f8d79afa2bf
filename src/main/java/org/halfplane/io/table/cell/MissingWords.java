package org.halfplane.io.table.cell;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.halfplane.data.TruthWords;

/** The usual spellings of "no value". */
public final class MissingWords {
    private static final int LONGEST = 24;

    /** These are never a label. */
    private static final Set<String> ALWAYS = Set.of(
            "n/a", "n.a.", "n.a", "nan", "-nan", "<na>", "nat", "null", "\\n", "?", "#n/a", "#na", "#nv", "#n/d",
            "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#wert!", "#zahl!", "#valor!", "#error!");

    /** These mean "no value" in a column of numbers, but may be a label in a column of text. */
    private static final Set<String> AMONG_NUMBERS = Set.of(
            "na",
            "none",
            "nil",
            "missing",
            "unknown",
            "nd",
            "n.d.",
            "n.d",
            "n/d",
            "ns",
            "n.s.",
            "nr",
            "n.r.",
            "nm",
            "n.m.",
            "k.a.",
            "no data",
            "not available",
            "not measured",
            "not analysed",
            "not analyzed",
            "inf",
            "+inf",
            "-inf",
            "infinity",
            "+infinity",
            "-infinity",
            "∞",
            "-∞",
            "(blank)");

    private static final Pattern ABBREVIATION = Pattern.compile("[A-Z]{2,5}");
    private static final Pattern PUNCTUATION_ONLY = Pattern.compile("[-–—−.*?#_/…,]+");
    private static final Pattern BEYOND_LIMIT = Pattern.compile(
            "[<>] ?([lmu]?\\.?[dqr]\\.?l\\.?|l?l\\.?o\\.?[dqr]\\.?|uloq|lld|ld|lq)|b\\.?d\\.?(l\\.?)?|blq|bloq|lod"
                    + "|not detected|below detection( limit)?");

    private MissingWords() {}

    public static boolean isMissingAmongNumbers(String cell) {
        if (cell.length() > LONGEST) {
            return false;
        }
        String key = cell.toLowerCase(Locale.ROOT);
        return ALWAYS.contains(key)
                || AMONG_NUMBERS.contains(key)
                || PUNCTUATION_ONLY.matcher(key).matches()
                || isBeyondLimit(key);
    }

    /** Whether the cell says, like {@code <LOD}, that the value was past a limit that it does not give. */
    public static boolean isBeyondLimit(String cell) {
        return BEYOND_LIMIT.matcher(cell.toLowerCase(Locale.ROOT)).matches();
    }

    /**
     * Tells which of a column's labels mean "no value". NA beside EUR and APAC is a place, and - beside + is a sign.
     *
     * @param asText whether the user asked for text, which makes NA a label
     */
    public static Predicate<String> missingAmongLabels(Collection<String> labels, boolean asText) {
        List<String> others = labels.stream()
                .filter(label -> !isMissingAmongNumbers(label) && !label.isEmpty())
                .toList();
        long codes = others.stream().filter(ABBREVIATION.asMatchPredicate()).count();
        boolean amongCodes = codes > 1 && 3 * codes >= 2L * others.size() && !TruthWords.arePair(others);
        boolean signed = labels.stream().anyMatch(label -> label.startsWith("+"));
        return label -> switch (label) {
            case "NA" -> !asText && !amongCodes;
            case "na" -> !asText;
            case "-", "--" -> !signed;
            case "", "–", "—", "." -> true;
            case "Nat", "Nan" -> false;
            default -> label.length() <= LONGEST && ALWAYS.contains(label.toLowerCase(Locale.ROOT));
        };
    }
}
