package org.halfplane.io.table.source;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.halfplane.data.Limits;
import org.halfplane.text.BadInput;

/**
 * How a text divides into records and cells. Every line end must already be a line feed.
 *
 * @param separator a space stands for any run of blanks
 * @param fixedWidths where the columns are, if blanks separate them
 */
record TextDialect(String file, char separator, FixedWidthColumns fixedWidths) {
    private static final BitSet NO_STORED_NUMBERS = new BitSet();

    List<SourceRecord> split(String text, int firstLine) {
        List<SourceRecord> records = new ArrayList<>();
        if (separator == ' ') {
            text.lines().forEach(line -> records.add(record(firstLine + records.size(), fixedWidths.cells(line))));
            return records;
        }
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                // Blanks may stand before an opening quote. Otherwise they are kept, for predictions to repeat them.
                .setIgnoreSurroundingSpaces(text.indexOf('"') >= 0)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            int line = firstLine;
            for (CSVRecord parsed : parser) {
                records.add(record(line, Arrays.asList(parsed.values())));
                line = firstLine + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException e) {
            throw RecordSources.unreadable(file, e);
        }
        return records;
    }

    private SourceRecord record(int line, List<String> cells) {
        return SourceRecord.checked(file, line, cells, NO_STORED_NUMBERS);
    }

    /**
     * Where the last whole record ends, so that a block is never cut inside a quoted cell. Refuses a stray quotation
     * mark, which would swallow the rows after it.
     */
    int endOfRecords(String text, int firstLine, boolean last) {
        int end = last ? text.length() : text.lastIndexOf('\n') + 1;
        int recordEnd = 0;
        int searched = 0;
        for (int open = separator == ' ' ? -1 : text.indexOf('"'); open >= 0; open = text.indexOf('"', open + 1)) {
            if (!isCellEdge(text, open, -1)) {
                continue;
            }
            for (; searched < open; searched++) {
                recordEnd = text.charAt(searched) == '\n' ? searched + 1 : recordEnd;
            }
            int close = text.indexOf('"', open + 1);
            while (close >= 0 && text.startsWith("\"\"", close)) {
                close = text.indexOf('"', close + 2);
            }
            if (close < 0 && !last && text.length() - open <= 2 * Limits.CELL_BYTES + 2) {
                return recordEnd;
            } else if (close < 0
                    || (!isCellEdge(text, close, 1)
                            && text.substring(open, close).contains("\n"))) {
                throw new BadInput("Line " + (firstLine + countLineEnds(text, open)) + " of " + file
                        + " opens a quotation mark that is not closed"
                        + (close < 0 && !last ? " within the limit of 1 MB for a cell." : ".")
                        + " Close or remove it.");
            } else if (close >= end) {
                return recordEnd;
            }
            open = close;
            searched = close;
        }
        return end;
    }

    /** Whether only padding lies between this position and a separator or line end, in this direction. */
    private boolean isCellEdge(String text, int position, int step) {
        for (int at = position + step; at >= 0 && at < text.length(); at += step) {
            char c = text.charAt(at);
            if (c == separator || c == '\n' || !Character.isWhitespace(c)) {
                return c == separator || c == '\n';
            }
        }
        return true;
    }

    static int countLineEnds(String text, int before) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < before; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }
}
