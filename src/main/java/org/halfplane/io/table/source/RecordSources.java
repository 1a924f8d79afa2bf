package org.halfplane.io.table.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.text.BadInput;
import org.mozilla.universalchardet.ReaderFactory;

/** Opens a file as a workbook or as text. Its first bytes decide which, not its extension. */
public final class RecordSources {
    private RecordSources() {}

    /** @param columns column names that help to choose among a workbook's sheets */
    public static RecordSource open(Path file, ReadOptions options, List<String> columns) {
        if (!Files.isRegularFile(file)) {
            throw new BadInput(file
                    + (Files.isDirectory(file)
                            ? " is a folder, not a table."
                            : Files.exists(file)
                                    ? " is not an ordinary file. Save the table first."
                                    : " does not exist."));
        }
        String name = file.getFileName().toString();
        try {
            byte[] magic;
            try (InputStream in = Files.newInputStream(file)) {
                magic = Arrays.copyOf(in.readNBytes(8), 8);
            }
            if (ReadableWorkbook.isOOXMLZipHeader(magic)) {
                return SheetRecords.open(file, options.sheet(), columns);
            } else if (ReadableWorkbook.isOLE2Header(magic)) {
                throw new BadInput(name + " is an old .xls workbook or has a password. Save it as plain .xlsx or CSV.");
            } else if (magic[0] == 0x1F && magic[1] == (byte) 0x8B) {
                throw new BadInput(name + " is compressed. Unpack it first.");
            }
            long size = Files.size(file);
            Reader text = ReaderFactory.createBufferedReader(file.toFile(), Charset.forName("windows-1252"));
            return new TextRecords(name, text, size, options.separator());
        } catch (IOException | UnsupportedCharsetException e) {
            throw unreadable(name, e);
        }
    }

    public static RecordSource ofText(String name, String text, ReadOptions options) {
        return new TextRecords(name, new StringReader(text), text.length(), options.separator());
    }

    static BadInput unreadable(String name, Exception cause) {
        String reason = cause instanceof AccessDeniedException
                ? "permission is denied."
                : cause instanceof CharacterCodingException || cause instanceof UnsupportedCharsetException
                        ? "it is not text in a known encoding. Save it as CSV UTF-8 or .xlsx."
                        : cause.getMessage();
        return new BadInput(name + " cannot be read: " + reason, cause);
    }
}
