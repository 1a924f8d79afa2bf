package org.halfplane.io.table.column;

import static org.halfplane.io.table.column.CellKindCounts.Count.AMBIGUOUS_COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.AMBIGUOUS_POINT;
import static org.halfplane.io.table.column.CellKindCounts.Count.COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.GROUPED_BY_POINTS;
import static org.halfplane.io.table.column.CellKindCounts.Count.LONG_WHOLE;
import static org.halfplane.io.table.column.CellKindCounts.Count.POINT;
import static org.halfplane.io.table.column.CellKindCounts.Count.SMALL_WHOLE;
import static org.halfplane.io.table.column.CellKindCounts.Count.WHOLE;

import java.util.Objects;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.text.DecimalMark;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether "1.234" in one column is a fraction or a thousand and more.
 *
 * @param file the counts of every numeric column together
 * @param separator null for a sheet
 */
record DecimalEvidence(
        CellKindCounts column,
        CellKindCounts file,
        @Nullable Character separator,
        @Nullable ExpectedColumn expected) {
    /** One mark wins if this many times more numbers require it than require the other. */
    private static final int DECISIVE_RATIO = 5;

    /** Null if the mark could only be guessed. */
    @Nullable
    DecimalMark decide() {
        boolean onlyPoints = column.get(AMBIGUOUS_COMMA) == 0;
        if (onlyPoints
                && Objects.equals(separator, ',')
                && column.get(GROUPED_BY_POINTS) == 0
                && file.get(COMMA) < column.get(AMBIGUOUS_POINT)) {
            // The ordinary CSV file. One mistyped "1,5" must not multiply its neighbours by a thousand.
            return DecimalMark.POINT;
        }
        CellKindCounts evidence = column.get(POINT) + column.get(COMMA) > 0 ? column : file;
        if (evidence.get(POINT) > DECISIVE_RATIO * evidence.get(COMMA)) {
            return DecimalMark.POINT;
        } else if (evidence.get(COMMA) > DECISIVE_RATIO * evidence.get(POINT)) {
            return DecimalMark.COMMA;
        } else if (evidence == column || (!onlyPoints && column.get(AMBIGUOUS_POINT) > 0)) {
            return null;
        }
        return bySize(onlyPoints);
    }

    /** If no number shows the mark, decide by the size of the column's whole numbers and by the expected range. */
    private @Nullable DecimalMark bySize(boolean onlyPoints) {
        DecimalMark asFraction = onlyPoints ? DecimalMark.POINT : DecimalMark.COMMA;
        DecimalMark asThousands = onlyPoints ? DecimalMark.COMMA : DecimalMark.POINT;
        boolean fraction = fitsExpectedRange(asFraction);
        if (column.get(LONG_WHOLE) > 0 || (fraction && !fitsExpectedRange(asThousands))) {
            return asFraction;
        }
        // If a column has numbers like 950, and three digits follow every mark, the marks probably group thousands.
        boolean thousands = column.get(WHOLE) > column.get(SMALL_WHOLE)
                && column.get(AMBIGUOUS_POINT) + column.get(AMBIGUOUS_COMMA) > 3;
        if (thousands || (!fraction && fitsExpectedRange(asThousands))) {
            return onlyPoints ? null : asThousands;
        }
        return onlyPoints && !Objects.equals(separator, ';') ? DecimalMark.POINT : null;
    }

    /** Whether this mark puts the first ambiguous number within the range that the column had in training. */
    private boolean fitsExpectedRange(DecimalMark decimal) {
        double value = column.firstAmbiguous == null
                ? Double.NaN
                : column.firstAmbiguous.number().value(decimal);
        return expected instanceof ExpectedColumn.Numbers range && value >= range.min() && value <= range.max();
    }
}
