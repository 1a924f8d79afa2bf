package org.halfplane.io.table.source;

import java.io.IOException;
import java.io.Reader;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/** Cuts a text into blocks of whole records, so that each block can be split into cells on any core. */
final class TextRecords implements RecordSource {
    private static final int BLOCK_CHARS = 1 << 18;

    /** A block of long lines grows until it has this many of them, or {@link #LONG_BLOCK_CHARS} characters. */
    private static final int FEWEST_LINES = 64;

    private static final int LONG_BLOCK_CHARS = 1 << 22;

    private final String name;
    private final Reader reader;
    private final long size;
    private final TextDialect dialect;
    private final char[] buffer = new char[BLOCK_CHARS];

    /** Text that has been read but is not yet in a block, with every line end as a line feed. */
    private final StringBuilder pending = new StringBuilder();

    private boolean afterCarriageReturn;
    private boolean endOfFile;
    private boolean finished;
    private long charsTaken;
    private int line = 1;

    /** @param size about how many characters there are */
    TextRecords(String name, Reader reader, long size, @Nullable Character separator) {
        this.name = name;
        this.reader = reader;
        this.size = size;
        try {
            dialect = SeparatorGuess.choose(name, peek(BLOCK_CHARS), separator);
        } catch (BadInput e) {
            close();
            throw e;
        }
    }

    @Override
    public @Nullable Supplier<Block> next() {
        if (finished) {
            return null;
        }
        String text = peek(BLOCK_CHARS);
        int end = dialect.endOfRecords(text, line, endOfFile);
        while (end == 0 && !endOfFile) {
            // Split the start of a very long record now, so that one past a limit is refused before it is all read.
            dialect.split(text, line);
            text = peek(2 * text.length());
            end = dialect.endOfRecords(text, line, endOfFile);
        }
        String records = text.substring(0, end);
        int firstLine = line;
        boolean last = endOfFile;
        pending.delete(0, end);
        line += TextDialect.countLineEnds(records, end);
        charsTaken += end;
        finished = last;
        return () -> new Block(dialect.split(records, firstLine), last);
    }

    /** This many pending characters, more if the lines are long, or all that are left near the end of the file. */
    private String peek(int length) {
        // Stay two blocks ahead, so that the last block is long enough to hold a footer.
        while (!endOfFile && pending.length() < length + 2L * BLOCK_CHARS) {
            readMore();
        }
        String text = pending.substring(0, endOfFile ? pending.length() : length);
        boolean enough = endOfFile
                || length >= LONG_BLOCK_CHARS
                || text.lines().skip(FEWEST_LINES).findAny().isPresent();
        return enough ? text : peek(2 * length);
    }

    private void readMore() {
        try {
            int length = IOUtils.read(reader, buffer);
            endOfFile = length < buffer.length;
            int from = afterCarriageReturn && length > 0 && buffer[0] == '\n' ? 1 : 0;
            afterCarriageReturn = length > 0 && buffer[length - 1] == '\r';
            String text = new String(buffer, from, length - from);
            pending.append(
                    text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n'));
        } catch (IOException e) {
            throw RecordSources.unreadable(name, e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double fractionRead() {
        return Math.min(1, (double) charsTaken / Math.max(1, size));
    }

    @Override
    public Character separator() {
        return dialect.separator();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(reader);
    }
}
