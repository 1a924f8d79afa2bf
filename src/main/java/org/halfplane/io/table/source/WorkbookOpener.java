package org.halfplane.io.table.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.halfplane.data.Labels;
import org.halfplane.data.Limits;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/** Checks a workbook's unpacked size and chooses its sheet, before any cell is read. */
final class WorkbookOpener {
    private static final int PREVIEW_ROWS = 200;
    private static final int ROWS_OF_A_TABLE = 3;

    private WorkbookOpener() {}

    /** Unpacks every entry and counts the bytes, since the sizes that a zip file declares may be false. */
    static void checkSize(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long left = Limits.UNPACKED_BYTES;
            long declared = zip.stream().mapToLong(ZipEntry::getSize).sum();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    left -= declared > Limits.UNPACKED_BYTES ? declared : IOUtils.skip(in, left + 1);
                }
                if (left < 0) {
                    throw new BadInput(file.getFileName() + " unpacks to more than the limit of 2 GB.");
                }
            }
        }
    }

    /** The sheet that the user named, or else the first visible table among those that name the most of these columns. */
    static Sheet chooseSheet(String file, ReadableWorkbook workbook, @Nullable String wanted, List<String> columns)
            throws IOException {
        List<Sheet> sheets = workbook.getSheets().toList();
        if (wanted != null) {
            return sheets.stream()
                    .filter(sheet -> Labels.key(sheet.getName()).equals(Labels.key(wanted)))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(file + " has no sheet " + Formats.quoted(wanted) + ". It has "
                            + Formats.list(sheets.stream().map(Sheet::getName).toList(), 12) + "."));
        }
        SheetPreview best = new SheetPreview(sheets.get(0), 0, 0);
        for (Sheet sheet : sheets) {
            if (sheets.size() > 1 && sheet.getVisibility() == SheetVisibility.VISIBLE) {
                SheetPreview preview = preview(sheet, columns);
                best = preview.beats(best) ? preview : best;
            }
        }
        return best.sheet();
    }

    /** How many of the wanted columns a sheet's first rows name, and how many of those rows hold numbers. */
    private record SheetPreview(Sheet sheet, long namedColumns, long numericRows) {
        boolean beats(SheetPreview other) {
            return namedColumns != other.namedColumns
                    ? namedColumns > other.namedColumns
                    : numericRows > other.numericRows;
        }
    }

    private static SheetPreview preview(Sheet sheet, List<String> columns) throws IOException {
        try (Stream<Row> all = sheet.openStream()) {
            List<List<String>> rows =
                    all.limit(PREVIEW_ROWS).map(WorkbookOpener::filledCells).toList();
            Set<String> texts =
                    rows.stream().flatMap(List::stream).map(Labels::key).collect(Collectors.toSet());
            long numericRows = rows.stream()
                    .filter(cells ->
                            cells.size() > 1 && cells.stream().anyMatch(cell -> WrittenNumber.of(cell) != null))
                    .limit(ROWS_OF_A_TABLE)
                    .count();
            return new SheetPreview(
                    sheet,
                    columns.stream().map(Labels::key).filter(texts::contains).count(),
                    numericRows);
        }
    }

    private static List<String> filledCells(Row row) {
        return row.stream()
                .filter(cell -> cell != null && cell.getValue() != null)
                .map(cell -> cell.getValue().toString())
                .toList();
    }
}
