package org.halfplane.io.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Limits;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.json.Json;
import org.halfplane.io.json.JsonField;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;
import org.jspecify.annotations.Nullable;

/** A table inside a project, exactly as it was read: a description in JSON, and a binary part for each column. */
final class StoredTable {
    /** A double as it was written, and then, after all of them, a byte for its mark. */
    private static final int NUMBER_BYTES = Double.BYTES + 1;

    private enum Kind {
        NUMBERS,
        LABELS
    }

    private StoredTable() {}

    static void write(Table table, String folder, ProjectArchive.Writer archive, Progress progress) throws IOException {
        ProjectArchive.requireRoom(
                table.columns().stream().mapToDouble(StoredTable::bytes).sum());
        Map<String, @Nullable Object> root = Json.object("name", table.name(), "rows", table.rows());
        root.put("test_from", table.testFrom());
        root.put("notes", table.notes());
        root.put("columns", table.columns().stream().map(StoredTable::describe).toList());
        archive.putJson(folder + "/table.json", root);
        for (int c = 0; c < table.columns().size(); c++) {
            progress.at((double) c / table.columns().size());
            byte[] cells = cells(table.columns().get(c));
            archive.put(part(folder, c), out -> out.write(cells));
        }
    }

    private static Object describe(Column column) {
        Map<String, @Nullable Object> object = Json.object("name", column.name(), "unit", column.unit());
        if (column instanceof NumberColumn numbers) {
            object.put("kind", Formats.word(Kind.NUMBERS));
            ColumnsJson.put(numbers.rule(), object);
        } else {
            object.put("kind", Formats.word(Kind.LABELS));
            object.put("labels", column.asLabels().labels());
        }
        return object;
    }

    private static int bytes(Column column) {
        return column.size() * (column instanceof NumberColumn ? NUMBER_BYTES : Integer.BYTES);
    }

    private static byte[] cells(Column column) {
        int rows = column.size();
        ByteBuffer bytes = ByteBuffer.allocate(bytes(column));
        for (int row = 0; row < rows; row++) {
            if (column instanceof NumberColumn numbers) {
                LimitSign mark = numbers.limitSign(row);
                bytes.putDouble(numbers.written(row));
                bytes.put(rows * Double.BYTES + row, (byte)
                        (mark == LimitSign.BELOW ? '<' : mark == LimitSign.ABOVE ? '>' : 0));
            } else {
                bytes.putInt(((LabelColumn) column).code(row));
            }
        }
        return bytes.array();
    }

    static Table read(ProjectArchive archive, String folder, Progress progress) throws IOException {
        JsonField root = Json.read(archive.open(folder + "/table.json"));
        int rows = root.get("rows").whole(0, Limits.ROWS);
        List<JsonField> described = root.get("columns").each(column -> column);
        List<String> names =
                root.get("columns").each(column -> column.get("name").text());
        ColumnsJson.distinct(root.get("columns"), names, 1, Limits.COLUMNS);
        List<Column> columns = new ArrayList<>();
        for (JsonField column : described) {
            progress.at((double) columns.size() / described.size());
            boolean numbers = column.get("kind").oneOf(Kind.values()) == Kind.NUMBERS;
            String part = part(folder, columns.size());
            byte[] bytes = new byte[rows * (numbers ? NUMBER_BYTES : Integer.BYTES)];
            try (InputStream in = archive.open(part)) {
                if (archive.size(part) != bytes.length || in.readNBytes(bytes, 0, bytes.length) != bytes.length) {
                    throw new BadInput(part + " does not hold " + Formats.count(rows, "row"));
                }
            }
            ByteBuffer cells = ByteBuffer.wrap(bytes);
            columns.add(numbers ? numbers(column, cells, rows) : labels(column, cells, rows));
        }
        String name = root.get("name").text();
        int testFrom = root.get("test_from").whole(0, rows);
        return new Table(name, columns, testFrom, root.get("notes").texts());
    }

    private static Column numbers(JsonField column, ByteBuffer bytes, int rows) {
        double[] written = new double[rows];
        bytes.asDoubleBuffer().get(written);
        BitSet below = new BitSet();
        BitSet above = new BitSet();
        for (int row = 0; row < rows; row++) {
            byte mark = bytes.get(rows * Double.BYTES + row);
            if (Double.isInfinite(written[row]) || (mark != 0 && mark != '<' && mark != '>')) {
                throw badCell(column, row);
            } else if (mark != 0) {
                (mark == '<' ? below : above).set(row);
            }
        }
        return new NumberColumn(
                column.get("name").text(), column.get("unit").text(), written, below, above, ColumnsJson.rule(column));
    }

    private static Column labels(JsonField column, ByteBuffer bytes, int rows) {
        List<String> labels = column.get("labels").texts();
        if (labels.stream().anyMatch(label -> label.length() > Limits.CELL_BYTES)) {
            throw column.get("labels").mustBe("within the limit of 1 MB in a cell");
        }
        int[] codes = new int[rows];
        bytes.asIntBuffer().get(codes);
        for (int row = 0; row < rows; row++) {
            if (codes[row] < LabelColumn.MISSING || codes[row] >= labels.size()) {
                throw badCell(column, row);
            }
        }
        return new LabelColumn(column.get("name").text(), column.get("unit").text(), codes, labels);
    }

    private static BadInput badCell(JsonField column, int row) {
        return new BadInput("row " + Formats.count(row + 1) + " of "
                + Formats.quoted(column.get("name").text()) + " is not a cell");
    }

    private static String part(String folder, int column) {
        return folder + "/" + column + ".bin";
    }
}
