package org.halfplane.model;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;

/** A table seen through an encoding. Any number of threads may read it. */
public final class EncodedTable {
    private final Input[] inputs;
    private final Input.Cells[] cells;

    EncodedTable(List<Input> inputs, Map<String, Column> columns) {
        this.inputs = inputs.toArray(Input[]::new);
        cells = new Input.Cells[inputs.size()];
        for (int i = 0; i < cells.length; i++) {
            List<String> names = ExpectedColumn.names(inputs.get(i).columns());
            cells[i] = inputs.get(i).cells(names.stream().map(columns::get).toList());
        }
    }

    /** The input's value in the table's units, or its label's index; NaN if it must be filled. */
    public double value(int row, int input) {
        return cells[input].value(row);
    }

    public double[] values(int row) {
        double[] values = new double[cells.length];
        Arrays.setAll(values, input -> value(row, input));
        return values;
    }

    /** Writes the row's features. */
    public void features(int row, double[] x) {
        for (int i = 0, at = 0; i < inputs.length; at += inputs[i++].width()) {
            inputs[i].encode(cells[i].value(row), x, at);
        }
    }

    /** Filled cells, unseen categories and values outside the training range; empty if there are none. */
    public String note(int row) {
        StringJoiner notes = new StringJoiner("; ");
        for (Input.Cells column : cells) {
            String note = column.note(row);
            if (!note.isEmpty()) {
                notes.add(note);
            }
        }
        return notes.toString();
    }
}
