package org.halfplane.io.table.source;

import java.io.IOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.halfplane.data.Limits;
import org.halfplane.text.BadInput;

/**
 * How a text's lines divide into cells. Every line end is a line feed by now.
 *
 * @param gutters where the columns are, if blanks separate them
 */
record TextDialect(String file, char separator, FixedWidthColumns fixedWidths) {
    RecordBlock split(String text, int firstLine, boolean last) {
        if (separator == ' ') {
            return splitAtBlanks(text, firstLine, last);
        }
        return text.indexOf('"') < 0 ? splitBare(text, firstLine, last) : splitQuoted(text, firstLine, last);
    }

    private RecordBlock splitQuoted(String text, int firstLine, boolean last) {
        RecordBlock block = new RecordBlock(file, "", last);
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            int line = firstLine;
            for (CSVRecord record : parser) {
                block.beginRow(line);
                for (String cell : record.values()) {
                    block.add(cell);
                }
                line = firstLine + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException e) {
            throw RecordSources.unreadable(file, e);
        }
        return block.finish();
    }

    /** Without a quotation mark there is nothing to parse, and the cells can stay where they are. */
    private RecordBlock splitBare(String text, int firstLine, boolean last) {
        RecordBlock block = new RecordBlock(file, text, last);
        for (int from = 0, line = firstLine; from < text.length(); from++) {
            block.beginRow(line++);
            int end = endOfLine(text, from);
            for (int at = from; at < end; at++) {
                if (text.charAt(at) == separator) {
                    block.add(from, at);
                    from = at + 1;
                }
            }
            block.add(from, end);
            from = end;
        }
        return block.finish();
    }

    private RecordBlock splitAtBlanks(String text, int firstLine, boolean last) {
        RecordBlock block = new RecordBlock(file, text, last);
        for (int from = 0, line = firstLine; from < text.length(); from = endOfLine(text, from) + 1) {
            block.beginRow(line++);
            int[] cells = fixedWidths.cells(text, from, endOfLine(text, from));
            for (int c = 0; c < cells.length; c += 2) {
                block.add(cells[c], cells[c + 1]);
            }
        }
        return block.finish();
    }

    /** Where the last whole record ends. Refuses a stray quotation mark, which would swallow the rows after it. */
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
            } else if (close < 0 || (!isCellEdge(text, close, 1) && endOfLine(text, open) < close)) {
                throw new BadInput("Line " + (firstLine + lineEnds(text, open)) + " of " + file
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

    private static int endOfLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    static int lineEnds(String text, int before) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < before; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }
}
