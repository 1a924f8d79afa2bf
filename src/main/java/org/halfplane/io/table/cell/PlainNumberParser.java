package org.halfplane.io.table.cell;

import ch.randelshofer.fastdoubleparser.ConfigurableDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.NumberFormatSymbols;
import java.util.Set;
import org.halfplane.io.table.column.CellKindCounts;
import org.halfplane.io.table.column.CellKindCounts.Count;
import org.halfplane.text.DecimalMark;

/** The reader's hot path: a cell like -12.5 or 3,1e-4, as nearly all are, read without allocating. */
public final class PlainNumberParser {
    /** A class of its own, so that a file without decimal commas never loads it. */
    private static final class ByComma {
        static final ConfigurableDoubleParser PARSER = new ConfigurableDoubleParser(NumberFormatSymbols.fromDefault()
                .withDecimalSeparator(Set.of(','))
                .withGroupingSeparator(Set.of('.'))
                .withExponentSeparator(Set.of("e", "E")));
    }

    private PlainNumberParser() {}

    /** Counts and reads the cell. One that is not plain is left uncounted, and gives NaN. */
    public static double read(CellKindCounts tally, String text, int from, int to, DecimalMark decimal, boolean typed) {
        int start = from < to && text.charAt(from) == '-' ? from + 1 : from;
        int mark = digitsEnd(text, start, to);
        char sign = mark < to ? text.charAt(mark) : ' ';
        int end = sign == '.' || sign == ',' ? digitsEnd(text, mark + 1, to) : mark;
        if (mark == start || end == mark + 1 || (end < to && !isPower(text, end, to))) {
            return Double.NaN;
        }
        boolean twoReadings = !typed && end == to && end - mark == 4 && mark - start <= 3 && text.charAt(start) != '0';
        if (twoReadings && (tally.unsure.isEmpty() || (sign == ',') != (decimal == DecimalMark.COMMA))) {
            return Double.NaN;
        }
        double value = sign == ','
                ? ByComma.PARSER.parseDouble(text, from, to - from)
                : JavaDoubleParser.parseDouble(text, from, to - from);
        if (Double.isInfinite(value)) {
            return Double.NaN;
        }
        tally.add(Count.NUMBERS, 1);
        if (mark == to) {
            tally.whole(value, to - start, text.charAt(start), !typed, 1);
        } else if (twoReadings) {
            tally.add(sign == ',' ? Count.UNSURE_COMMA : Count.UNSURE_POINT, 1);
        } else if (end > mark && !typed) {
            tally.add(sign == ',' ? Count.COMMA : Count.POINT, 1);
        }
        return value;
    }

    public static int digitsEnd(String text, int from, int to) {
        int at = from;
        while (at < to && (char) (text.charAt(at) - '0') <= 9) {
            at++;
        }
        return at;
    }

    private static boolean isPower(String text, int at, int to) {
        int digits = at + 1 < to && (text.charAt(at + 1) == '-' || text.charAt(at + 1) == '+') ? at + 2 : at + 1;
        return (text.charAt(at) | 0x20) == 'e' && digits < to && digitsEnd(text, digits, to) == to;
    }
}
