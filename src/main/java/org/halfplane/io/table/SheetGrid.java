package org.halfplane.io.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.halfplane.data.BadInput;
import org.halfplane.data.Words;
import org.jspecify.annotations.Nullable;

/** One sheet of an .xlsx workbook. A formula gives the value that was saved with it. */
final class SheetGrid implements Grid {
    private static final int BLOCK_CELLS = 1 << 15;
    private static final int MOST_ROWS = 1 << 20;
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|General");
    private static final Pattern DATE_PART = Pattern.compile("[dmyhsDMYHS]");

    private final String name;
    private final ReadableWorkbook workbook;
    private final Sheet sheet;
    private final Iterator<Row> rows;
    private final Map<String, Boolean> dateFormats = new HashMap<>();
    private List<Row> ahead;
    private boolean finished;
    private int line;
    private int uncalculated;

    private SheetGrid(String name, ReadableWorkbook workbook, Sheet sheet) throws IOException {
        this.name = name;
        this.workbook = workbook;
        this.sheet = sheet;
        rows = sheet.openStream().iterator();
        ahead = take();
    }

    static SheetGrid open(Path file, @Nullable String wanted) {
        String name = file.getFileName().toString();
        ReadableWorkbook workbook = null;
        try {
            Workbooks.checkSize(file);
            workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
            return new SheetGrid(name, workbook, Workbooks.sheet(name, workbook, wanted));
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
    public @Nullable Supplier<Block> next() {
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
            Block block = new Block(name, "", finished);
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

    private void add(Block block, @Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            uncalculated += cell != null && cell.getType() == CellType.FORMULA ? 1 : 0;
            block.add("");
        } else if (value instanceof BigDecimal number && isDate(cell) && Math.abs(number.doubleValue()) < 3e6) {
            LocalDateTime time = LocalDate.of(1899, 12, 30)
                    .atStartOfDay()
                    .plusDays(workbook.isDate1904() ? 1462 : 0)
                    .plusSeconds(Math.round(number.doubleValue() * 86_400));
            String text = time.toString()
                    .replace("T00:00", time.getSecond() == 0 ? "" : " 00:00")
                    .replace('T', ' ');
            block.add(number.doubleValue() < 1 ? time.toLocalTime().toString() : text);
        } else if (value instanceof BigDecimal number) {
            block.addTyped(Words.exact(number.doubleValue()));
        } else {
            block.add(value instanceof Boolean truth ? (truth ? "TRUE" : "FALSE") : value.toString());
        }
    }

    private boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        return format != null
                && dateFormats.computeIfAbsent(
                        format,
                        f -> DATE_PART
                                .matcher(LITERALS.matcher(f).replaceAll(""))
                                .find());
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
            notes.add("Read the sheet " + Words.quoted(sheet.getName()) + ". The workbook also has "
                    + Words.list(sheets.subList(1, sheets.size()), 8) + ".");
        }
        if (uncalculated > 0) {
            notes.add("Missing: " + Words.count(uncalculated, "formula")
                    + " saved without a value. Open the workbook in a spreadsheet and save it again.");
        }
        return notes;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(workbook);
    }
}
