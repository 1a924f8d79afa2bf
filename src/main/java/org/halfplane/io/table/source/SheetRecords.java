package org.halfplane.io.table.source;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** One sheet of an .xlsx workbook. A formula gives the value that was saved with it. */
final class SheetRecords implements RecordSource {
    private static final int BLOCK_CELLS = 1 << 15;
    private static final int MOST_ROWS = 1 << 20;

    private final String name;
    private final ReadableWorkbook workbook;
    private final Sheet sheet;
    private final Iterator<Row> rows;
    private final CellFormats formats;
    private final BitSet percentColumns = new BitSet();
    private List<Row> nextRows;
    private boolean finished;
    private int line;
    private int formulasWithoutValue;

    private SheetRecords(String name, ReadableWorkbook workbook, Sheet sheet) throws IOException {
        this.name = name;
        this.workbook = workbook;
        this.sheet = sheet;
        formats = new CellFormats(workbook.isDate1904());
        rows = sheet.openStream().iterator();
        nextRows = readRows();
    }

    static SheetRecords open(Path file, @Nullable String wanted, List<String> columns) {
        String name = file.getFileName().toString();
        ReadableWorkbook workbook = null;
        try {
            WorkbookOpener.checkSize(file);
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
            return new SheetRecords(name, workbook, WorkbookOpener.chooseSheet(name, workbook, wanted, columns));
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(workbook);
            throw damaged(name, e);
        }
    }

    private static BadInput damaged(String name, Exception cause) {
        return cause instanceof BadInput known
                ? known
                : new BadInput(
                        name + " is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.", cause);
    }

    private List<Row> readRows() {
        List<Row> taken = new ArrayList<>();
        for (int cells = 0; (cells < BLOCK_CELLS || taken.size() < 64) && rows.hasNext(); ) {
            Row row = rows.next();
            // Skip rows that have only formatting: there may be a million of them.
            if (row.stream().anyMatch(cell -> cell != null && cell.getType() != CellType.EMPTY)) {
                taken.add(row);
                cells += row.getCellCount();
            }
        }
        return taken;
    }

    @Override
    public @Nullable Supplier<Block> next() {
        if (finished) {
            return null;
        }
        try {
            List<Row> current = nextRows;
            nextRows = readRows();
            finished = !rows.hasNext();
            if (finished) {
                current.addAll(nextRows);
            }
            Block block = new Block(current.stream().map(this::record).toList(), finished);
            return () -> block;
        } catch (RuntimeException e) {
            throw damaged(name, e);
        }
    }

    private SourceRecord record(Row row) {
        line = Math.max(line + 1, row.getRowNum());
        List<String> cells = new ArrayList<>();
        BitSet storedNumbers = new BitSet();
        row.forEach(cell -> cells.add(text(cell, storedNumbers)));
        return SourceRecord.checked(name, line, cells, storedNumbers);
    }

    /** The cell as text. If it holds a number, its column is added to {@code storedNumbers}. */
    private String text(@Nullable Cell cell, BitSet storedNumbers) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            formulasWithoutValue += cell != null && cell.getType() == CellType.FORMULA ? 1 : 0;
            return "";
        } else if (value instanceof BigDecimal stored) {
            double number = stored.doubleValue();
            CellFormats.Kind kind = formats.kind(cell.getDataFormatString());
            if (kind == CellFormats.Kind.DATE && Math.abs(number) < CellFormats.LAST_DAY) {
                return formats.date(number);
            } else if (kind == CellFormats.Kind.PERCENTAGE) {
                percentColumns.set(cell.getColumnIndex());
            }
            storedNumbers.set(cell.getColumnIndex());
            return Formats.exact(number);
        }
        return value instanceof Boolean truth ? (truth ? "TRUE" : "FALSE") : value.toString();
    }

    @Override
    public boolean showsPercent(int column) {
        return percentColumns.get(column);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double fractionRead() {
        return finished ? 1 : Math.sqrt(Math.min(1, (double) line / MOST_ROWS));
    }

    @Override
    public @Nullable Character separator() {
        return null;
    }

    @Override
    public List<String> sheets() {
        return Stream.concat(Stream.of(sheet), workbook.getSheets())
                .map(Sheet::getName)
                .distinct()
                .toList();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<String> sheets = sheets();
        if (sheets.size() > 1) {
            notes.add("Read the sheet " + Formats.quoted(sheet.getName()) + ". The workbook also has "
                    + Formats.list(sheets.subList(1, sheets.size()), 8) + ".");
        }
        if (formulasWithoutValue > 0) {
            notes.add("Missing: " + Formats.count(formulasWithoutValue, "formula")
                    + " saved without a value. Open the workbook in a spreadsheet and save it again.");
        }
        return notes;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(workbook);
    }
}
