package org.halfplane.model;

import java.util.List;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;

/**
 * One thing that the model reads from a row, and the features that it becomes. It may come from any number of the
 * table's columns. Its <em>value</em> is a number in the table's units or the index of a label, with NaN for one that
 * must be filled. Its <em>position</em> is where that value lies on a plot's axis.
 */
public interface Input {
    String name();

    /** Empty if it has none. */
    String unit();

    /** The table's columns that it reads. */
    List<ExpectedColumn> columns();

    /** Reads it from any table's columns, given in the order of {@link #columns}. */
    Cells cells(List<Column> given);

    /** A category's labels; empty for a number. */
    List<String> labels();

    /** From a number's value to its one feature. A category's changes nothing. */
    Scale scale();

    /** The least value on the training rows. */
    double min();

    double max();

    /** The value that fills a missing cell: the median, or the commonest label. */
    double typical();

    /** "Mn", "ln(Mn)" or "island=Dream". */
    String featureName(int feature);

    /** Writes the value's features from {@code x[at]} on. */
    void encode(double value, double[] x, int at);

    /** The value as the user reads it. */
    String describe(double value);

    /** The name with its unit, for an axis. */
    default String title() {
        return Column.title(name(), unit());
    }

    default boolean isCategory() {
        return !labels().isEmpty();
    }

    /** How many features it becomes. */
    default int width() {
        return Math.max(1, labels().size());
    }

    default double position(double value) {
        return scale().straighten(value);
    }

    default double valueAt(double position) {
        return isCategory() ? Math.max(0, Math.min(max(), Math.round(position))) : scale().unstraighten(position);
    }

    /** How its cells are read, for a file or an export that takes each input from one column. */
    default CellRule rule() {
        if (columns().size() != 1) {
            throw new IllegalStateException(name() + " does not come from one column");
        }
        return columns().get(0) instanceof ExpectedColumn.Numbers numbers ? numbers.rule() : CellRule.PLAIN;
    }

    /** An input's values in one table. */
    interface Cells {
        double value(int row);

        /** Why a prediction from this row deserves care; empty if it does not. */
        String note(int row);
    }
}
