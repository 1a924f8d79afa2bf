package org.halfplane.data;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.TypedNumber;

/**
 * A row filter such as {@code jets = 2 and Total > 95}. "And" binds before "or", and a missing cell fails every comparison.
 */
public final class FilterCondition {
    private static final String OUTSIDE_QUOTES = "(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)";
    private static final String COMPARISON = "(?:<=|>=|!=|<>|==|[=<>≤≥≠])";

    /** A word joins two clauses only if a comparison follows it, so "rock = sand and gravel" is one clause. */
    private static final Pattern OR =
            Pattern.compile("(?i)(?:\\s+or\\s+|\\|\\|?)(?=.*" + COMPARISON + ")" + OUTSIDE_QUOTES);

    private static final Pattern AND =
            Pattern.compile("(?i)(?:\\s+and\\s+|&&?)(?=.*" + COMPARISON + ")" + OUTSIDE_QUOTES);
    private static final Pattern CLAUSE =
            Pattern.compile("\\s*(\"[^\"]*\"|.+?)\\s*(" + COMPARISON + ")\\s*(\\S.*?)\\s*");
    private static final int LONGEST = 2_000;

    private FilterCondition() {}

    /** Every row passes an empty condition. */
    public static IntPredicate on(Table table, String condition) {
        if (condition.isBlank()) {
            return row -> true;
        } else if (condition.length() > LONGEST) {
            throw new BadInput("The filter is longer than " + Formats.count(LONGEST, "character") + ".");
        }
        return Arrays.stream(OR.split(condition))
                .map(all -> Arrays.stream(AND.split(all))
                        .map(clause -> clause(table, clause))
                        .reduce(row -> true, IntPredicate::and))
                .reduce(row -> false, IntPredicate::or);
    }

    private static IntPredicate clause(Table table, String clause) {
        Matcher parts = CLAUSE.matcher(clause);
        if (!parts.matches()) {
            throw new BadInput("The filter " + Formats.quoted(clause.strip())
                    + " is not a comparison. Write a column, one of = != < <= > >=, and a value, as in Total > 95.");
        }
        Column column = table.column(unquoted(parts.group(1)));
        String value = unquoted(parts.group(3));
        String operator = parts.group(2);
        boolean unequal = Set.of("!=", "<>", "≠").contains(operator);
        boolean less = unequal || "<≤".indexOf(operator.charAt(0)) >= 0;
        boolean more = unequal || ">≥".indexOf(operator.charAt(0)) >= 0;
        boolean equal = !unequal && !Set.of("<", ">").contains(operator);
        if (column instanceof LabelColumn labels && less == more) {
            int code = new LabelLookup(labels.labels()).indexOf(value);
            if (code == LabelColumn.MISSING) {
                throw new BadInput(Formats.quoted(column.name()) + " has no label " + Formats.quoted(value)
                        + ". It has " + Formats.list(labels.labels(), 8) + ".");
            }
            return row -> !labels.isMissing(row) && (labels.code(row) == code) == equal;
        }
        double bound = bound(column, value);
        NumberColumn numbers = column.asNumbers();
        return row -> {
            double cell = numbers.value(row);
            return (less && cell < bound) || (more && cell > bound) || (equal && cell == bound);
        };
    }

    private static double bound(Column column, String value) {
        try {
            return TypedNumber.parse(value);
        } catch (BadInput e) {
            throw new BadInput(
                    "The filter compares " + Formats.quoted(column.name()) + " with a number, but " + e.getMessage(),
                    e);
        }
    }

    private static String unquoted(String text) {
        return text.replaceFirst("^([\"'`])(.+)\\1$", "$2");
    }
}
