package org.halfplane.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.halfplane.data.BadInput;
import org.halfplane.data.Labels;
import org.halfplane.data.Limits;
import org.halfplane.data.Words;
import org.jspecify.annotations.Nullable;

/** What is settled before a workbook's cells are read: that it is of a bearable size, and which sheet is meant. */
final class Workbooks {
    private static final int GLANCE_ROWS = 200;

    private Workbooks() {}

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

    /** The one named, else the first visible one that holds a table and not just a cover note. */
    static Sheet sheet(String file, ReadableWorkbook workbook, @Nullable String wanted) throws IOException {
        List<Sheet> sheets = workbook.getSheets().toList();
        if (wanted != null) {
            return sheets.stream()
                    .filter(sheet -> Labels.key(sheet.getName()).equals(Labels.key(wanted)))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(file + " has no sheet " + Words.quoted(wanted) + ". It has "
                            + Words.list(sheets.stream().map(Sheet::getName).toList(), 12) + "."));
        }
        Sheet best = sheets.get(0);
        long most = 0;
        for (Sheet sheet : sheets) {
            long rows =
                    sheet.getVisibility() == SheetVisibility.VISIBLE && sheets.size() > 1 ? rowsOfNumbers(sheet) : 0;
            if (rows > most && most < 3) {
                best = sheet;
                most = rows;
            }
        }
        return best;
    }

    private static long rowsOfNumbers(Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.limit(GLANCE_ROWS)
                    .map(row -> row.stream()
                            .filter(cell -> cell != null && cell.getValue() != null)
                            .map(cell -> Look.of(cell.getValue().toString()))
                            .toList())
                    .filter(looks -> looks.size() > 1 && looks.contains(Look.NUMBER))
                    .count();
        }
    }
}
