package org.halfplane.model;

import org.halfplane.data.Column;

/**
 * One column that the model reads, and the features it becomes. Its <em>value</em> is a number in the table's units or
 * the index of a category, with NaN for one that must be filled.
 */
public sealed interface Input permits NumericVariable, CategoryVariable {
    String name();

    /** The name with its unit, for an axis. */
    String title();

    /** How many features it becomes. */
    int width();

    /** "Mn", "ln(Mn)" or "island=Dream". */
    String featureName(int feature);

    /** The value that fills a missing cell: the median, or the commonest category. */
    double typical();

    /** Writes the value's features from {@code x[at]} on. */
    void encode(double value, double[] x, int at);

    /** The value as the user reads it. */
    String describe(double value);

    /** A column of any table, read as this input. */
    Cells cells(Column given);

    interface Cells {
        double value(int row);

        /** Why a prediction from this cell deserves care; empty if it does not. */
        String note(int row);
    }
}
