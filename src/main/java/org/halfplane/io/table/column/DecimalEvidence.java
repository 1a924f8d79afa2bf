package org.halfplane.io.table.column;

import static org.halfplane.io.table.column.CellKindCounts.Count.COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.GROUPED_BY_POINTS;
import static org.halfplane.io.table.column.CellKindCounts.Count.LONG_WHOLE;
import static org.halfplane.io.table.column.CellKindCounts.Count.POINT;
import static org.halfplane.io.table.column.CellKindCounts.Count.SMALL_WHOLE;
import static org.halfplane.io.table.column.CellKindCounts.Count.UNSURE_COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.UNSURE_POINT;
import static org.halfplane.io.table.column.CellKindCounts.Count.WHOLE;

import java.util.Objects;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/**
 * What tells 1.234 from 1234 in one column.
 *
 * @param file the tally of every numeric column together
 * @param separator null for a sheet
 */
record DecimalEvidence(
        CellKindCounts column,
        CellKindCounts file,
        @Nullable Character separator,
        @Nullable ExpectedColumn expected) {
    private static final int DECISIVE = 5;

    /** Null if it could only be guessed. */
    @Nullable
    DecimalMark verdict() {
        boolean points = column.get(UNSURE_COMMA) == 0;
        if (points
                && Objects.equals(separator, ',')
                && column.get(GROUPED_BY_POINTS) == 0
                && file.get(COMMA) < column.get(UNSURE_POINT)) {
            // The ordinary CSV file. One mistyped "1,5" must not multiply its neighbours by a thousand.
            return DecimalMark.POINT;
        }
        CellKindCounts witness = column.get(POINT) + column.get(COMMA) > 0 ? column : file;
        if (witness.get(POINT) > DECISIVE * witness.get(COMMA)) {
            return DecimalMark.POINT;
        } else if (witness.get(COMMA) > DECISIVE * witness.get(POINT)) {
            return DecimalMark.COMMA;
        } else if (witness == column || (!points && column.get(UNSURE_POINT) > 0)) {
            return null;
        }
        return bySize(points);
    }

    /** With no mark that speaks for itself, the sizes of the column's whole numbers and of those seen before decide. */
    private @Nullable DecimalMark bySize(boolean points) {
        DecimalMark asFraction = points ? DecimalMark.POINT : DecimalMark.COMMA;
        DecimalMark asThousands = points ? DecimalMark.COMMA : DecimalMark.POINT;
        boolean fraction = wasSeen(asFraction);
        if (column.get(LONG_WHOLE) > 0 || (fraction && !wasSeen(asThousands))) {
            return asFraction;
        }
        // Beside 950, a column whose every mark has three digits after it is counting thousands.
        boolean thousands =
                column.get(WHOLE) > column.get(SMALL_WHOLE) && column.get(UNSURE_POINT) + column.get(UNSURE_COMMA) > 3;
        if (thousands || (!fraction && wasSeen(asThousands))) {
            return points ? null : asThousands;
        }
        return points && !Objects.equals(separator, ';') ? DecimalMark.POINT : null;
    }

    private boolean wasSeen(DecimalMark decimal) {
        WrittenNumber unsure = WrittenNumber.of(column.unsure);
        return unsure != null
                && expected instanceof ExpectedColumn.Numbers seen
                && unsure.value(decimal) >= seen.min()
                && unsure.value(decimal) <= seen.max();
    }
}
