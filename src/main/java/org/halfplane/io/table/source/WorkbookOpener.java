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

/** What is settled before a workbook's cells are read: that it is of a bearable size, and which sheet is meant. */
final class WorkbookOpener {
    private static final int GLANCE_ROWS = 200;
    private static final int FEWEST_ROWS = 3;

    private WorkbookOpener() {}

    /** Unpacks every part and counts, since a zip's own account of its sizes may be false. */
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

    /** The one named; else, of the visible ones with the most of these columns, the first that is more than a cover note. */
    static Sheet sheet(String file, ReadableWorkbook workbook, @Nullable String wanted, List<String> columns)
            throws IOException {
        List<Sheet> sheets = workbook.getSheets().toList();
        if (wanted != null) {
            return sheets.stream()
                    .filter(sheet -> Labels.key(sheet.getName()).equals(Labels.key(wanted)))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(file + " has no sheet " + Formats.quoted(wanted) + ". It has "
                            + Formats.list(sheets.stream().map(Sheet::getName).toList(), 12) + "."));
        }
        Glance best = new Glance(sheets.get(0), 0, 0);
        for (Sheet sheet : sheets) {
            if (sheets.size() > 1 && sheet.getVisibility() == SheetVisibility.VISIBLE) {
                Glance glance = glance(sheet, columns);
                best = glance.beats(best) ? glance : best;
            }
        }
        return best.sheet();
    }

    /** How many of the columns a sheet's top names, and how many rows of numbers it has, up to enough for a table. */
    private record Glance(Sheet sheet, long named, long rows) {
        boolean beats(Glance other) {
            return named != other.named ? named > other.named : rows > other.rows;
        }
    }

    private static Glance glance(Sheet sheet, List<String> columns) throws IOException {
        try (Stream<Row> all = sheet.openStream()) {
            List<List<String>> rows =
                    all.limit(GLANCE_ROWS).map(WorkbookOpener::filled).toList();
            Set<String> texts = columns.isEmpty()
                    ? Set.of()
                    : rows.stream().flatMap(List::stream).map(Labels::key).collect(Collectors.toSet());
            return new Glance(
                    sheet,
                    columns.stream().map(Labels::key).filter(texts::contains).count(),
                    rows.stream()
                            .filter(cells ->
                                    cells.size() > 1 && cells.stream().anyMatch(cell -> WrittenNumber.of(cell) != null))
                            .limit(FEWEST_ROWS)
                            .count());
        }
    }

    private static List<String> filled(Row row) {
        return row.stream()
                .filter(cell -> cell != null && cell.getValue() != null)
                .map(cell -> cell.getValue().toString())
                .toList();
    }
}
