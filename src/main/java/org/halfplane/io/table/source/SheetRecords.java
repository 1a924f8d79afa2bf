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
    private final BitSet percentages = new BitSet();
    private List<Row> ahead;
    private boolean finished;
    private int line;
    private int uncalculated;

    private SheetRecords(String name, ReadableWorkbook workbook, Sheet sheet) throws IOException {
        this.name = name;
        this.workbook = workbook;
        this.sheet = sheet;
        formats = new CellFormats(workbook.isDate1904());
        rows = sheet.openStream().iterator();
        ahead = take();
    }

    static SheetRecords open(Path file, @Nullable String wanted, List<String> columns) {
        String name = file.getFileName().toString();
        ReadableWorkbook workbook = null;
        try {
            WorkbookOpener.checkSize(file);
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
            return new SheetRecords(name, workbook, WorkbookOpener.sheet(name, workbook, wanted, columns));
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

    private List<Row> take() {
        List<Row> taken = new ArrayList<>();
        for (int cells = 0; (cells < BLOCK_CELLS || taken.size() < 64) && rows.hasNext(); ) {
            Row row = rows.next();
            // Formatting alone can reach a million rows down.
            if (row.stream().anyMatch(cell -> cell != null && cell.getType() != CellType.EMPTY)) {
                taken.add(row);
                cells += row.getCellCount();
            }
        }
        return taken;
    }

    @Override
    public @Nullable Supplier<RecordBlock> next() {
        if (finished) {
            return null;
        }
        try {
            List<Row> now = ahead;
            ahead = take();
            finished = !rows.hasNext();
            if (finished) {
                now.addAll(ahead);
            }
            RecordBlock block = new RecordBlock(name, "", finished);
            for (Row row : now) {
                line = Math.max(line + 1, row.getRowNum());
                block.beginRow(line);
                row.forEach(cell -> add(block, cell));
            }
            return block::finish;
        } catch (RuntimeException e) {
            throw damaged(name, e);
        }
    }

    private void add(RecordBlock block, @Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            uncalculated += cell != null && cell.getType() == CellType.FORMULA ? 1 : 0;
            block.add("");
        } else if (value instanceof BigDecimal written) {
            double number = written.doubleValue();
            CellFormats.Kind kind = formats.kind(cell.getDataFormatString());
            if (kind == CellFormats.Kind.PERCENTAGE) {
                percentages.set(cell.getColumnIndex());
            }
            if (kind == CellFormats.Kind.DATE && Math.abs(number) < CellFormats.LAST_DAY) {
                block.add(formats.date(number));
            } else {
                block.addTyped(Formats.exact(number));
            }
        } else {
            block.add(value instanceof Boolean truth ? (truth ? "TRUE" : "FALSE") : value.toString());
        }
    }

    @Override
    public boolean showsPercent(int column) {
        return percentages.get(column);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double share() {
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
        if (uncalculated > 0) {
            notes.add("Missing: " + Formats.count(uncalculated, "formula")
                    + " saved without a value. Open the workbook in a spreadsheet and save it again.");
        }
        return notes;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(workbook);
    }
}
