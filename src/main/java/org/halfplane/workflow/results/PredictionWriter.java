package org.halfplane.workflow.results;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.io.FileExtension;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableStream;
import org.halfplane.io.write.CsvWriter;
import org.halfplane.io.write.OutputFile;
import org.halfplane.io.write.TableWriter;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.text.Formats;

/** Writes a table again with a model's predictions beside it, holding only a few thousand rows at a time. */
public final class PredictionWriter {
    private final Model model;
    private final TableStream table;
    private final Progress progress;
    private long flagged;

    private PredictionWriter(Model model, Path file, ReadOptions options, Progress progress) {
        this.model = model;
        this.progress = progress;
        table = new TableStream(file, options, model.encoding().columns(), progress);
    }

    /** Writes CSV, or a workbook if the name ends in .xlsx, and returns the notes for the user. */
    public static List<String> toFile(Model model, Path table, ReadOptions options, OutputFile out) {
        out.check();
        PredictionWriter writer = new PredictionWriter(model, table, options, out.progress());
        List<String> notes = new ArrayList<>();
        out.write(bytes -> notes.addAll(
                writer.write(TableWriter.forName(out.path(), bytes), FileExtension.XLSX.matches(out.path()))));
        return notes;
    }

    public static List<String> toCsv(Model model, Path file, ReadOptions options, OutputStream out) throws IOException {
        return new PredictionWriter(model, file, options, Progress.NONE).write(new CsvWriter(out), false);
    }

    private List<String> write(TableWriter out, boolean typed) throws IOException {
        List<String> notes = new ArrayList<>(table.notes());
        out.row(header(notes));
        try {
            table.forEach(progress, rows -> write(rows, out, typed));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        out.finish();
        if (flagged > 0) {
            notes.add("See the column “note” in " + Formats.count(flagged) + " of " + Formats.count(table.rows(), "row")
                    + ": a filled-in cell, an unseen category or an input outside the training range.");
        }
        notes.addAll(out.notes());
        return notes;
    }

    /** The new columns keep their names, so that a script never reads an old prediction for the new one. */
    private List<String> header(List<String> notes) {
        List<String> added = model.formula().resultNames();
        List<String> names = new ArrayList<>(table.names());
        for (int c = 0; c < names.size(); c++) {
            String was = names.get(c);
            String name = was;
            while (added.contains(name.strip()) || (!name.equals(was) && names.contains(name))) {
                name = "input_" + name.strip();
            }
            if (!name.equals(was)) {
                names.set(c, name);
                notes.add("The table's own " + Formats.quoted(was) + " is repeated as " + Formats.quoted(name) + ".");
            }
        }
        names.addAll(added);
        return names;
    }

    private void write(TableStream.Rows rows, TableWriter out, boolean typed) {
        EncodedTable encoded = model.encoding().on(rows.table());
        int[] all = IntStream.range(0, rows.table().rows()).toArray();
        Predictions answers = new Predictions(model, encoded, all);
        List<String> names = model.target().names();
        try {
            for (int row = 0; row < answers.size(); row++) {
                List<String> cells = rows.written().apply(row);
                double[] numbers = typed ? rows.numbers().apply(row) : null;
                for (int c = 0; c < cells.size(); c++) {
                    if (numbers == null || Double.isNaN(numbers[c])) {
                        out.text(cells.get(c));
                    } else {
                        out.number(numbers[c]);
                    }
                }
                if (model.classifies()) {
                    out.text(names.get(answers.chosen(row)));
                }
                for (int k = 0; k < names.size(); k++) {
                    out.number(answers.answer(row, k));
                }
                String note = encoded.note(row);
                flagged += note.isEmpty() ? 0 : 1;
                out.text(note);
                out.endRow();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
