package org.halfplane.workflow.results;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.write.OutputFile;
import org.halfplane.io.write.TableWriter;

/** Saves rows as CSV, or as a workbook if the name asks for one. Each gives the notes on cells that had to be changed. */
public final class TableSaver {
    private TableSaver() {}

    public static List<String> save(Table table, OutputFile file) {
        return save(
                file,
                table.names(),
                table.rows(),
                row -> table.columns().stream()
                        .<Object>map(column ->
                                column instanceof NumberColumn numbers ? numbers.value(row) : column.text(row))
                        .toList());
    }

    /** A cell is a number, which is left blank unless it is finite, or else is written as text. */
    static List<String> save(OutputFile file, List<String> header, int rows, IntFunction<Collection<?>> cells) {
        List<String> notes = new ArrayList<>();
        file.write(out -> {
            TableWriter writer = TableWriter.forName(file.path(), out);
            writer.row(header);
            for (int row = 0; row < rows; row++) {
                for (Object cell : cells.apply(row)) {
                    if (cell instanceof Number number) {
                        writer.number(Double.isFinite(number.doubleValue()) ? number.doubleValue() : Double.NaN);
                    } else {
                        writer.text(String.valueOf(cell));
                    }
                }
                writer.endRow();
            }
            writer.finish();
            notes.addAll(writer.notes());
        });
        return notes;
    }
}
