package org.halfplane.io.table.source;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/** Cuts text into pieces that end with a record, so that each can be split on any core. */
final class TextRecords implements RecordSource {
    private static final int PIECE = 1 << 18;
    private static final int LONGEST_PIECE = 1 << 22;
    private static final int FEWEST_LINES = 64;

    private final String name;
    private final Reader reader;
    private final long size;
    private final TextDialect dialect;
    private final char[] buffer = new char[PIECE];
    private final ArrayDeque<String> ahead = new ArrayDeque<>();
    private String rest = "";
    private boolean afterReturn;
    private boolean ended;
    private boolean finished;
    private long taken;
    private int line = 1;

    /** @param size about how many characters there are */
    TextRecords(String name, Reader reader, long size, @Nullable Character separator) {
        this.name = name;
        this.reader = reader;
        this.size = size;
        try {
            extend(1);
            while (!ahead.isEmpty() && isShort(rest)) {
                extend(1);
            }
            dialect = SeparatorGuess.choose(name, rest, separator);
        } catch (BadInput e) {
            close();
            throw e;
        }
    }

    @Override
    public @Nullable Supplier<RecordBlock> next() {
        if (finished) {
            return null;
        }
        while (!ahead.isEmpty() && (ended || isShort(rest))) {
            extend(1);
        }
        int end = dialect.endOfRecords(rest, line, ahead.isEmpty());
        while (end == 0 && !ahead.isEmpty()) {
            // Splitting what there is of a very long record refuses it if it is past a limit.
            dialect.split(rest, line, false);
            extend(1 + rest.length() / PIECE);
            end = dialect.endOfRecords(rest, line, ahead.isEmpty());
        }
        String piece = rest.substring(0, end);
        int first = line;
        boolean last = ahead.isEmpty();
        rest = rest.substring(end);
        line += TextDialect.lineEnds(piece, piece.length());
        taken += end;
        finished = last;
        return () -> dialect.split(piece, first, last);
    }

    private static boolean isShort(String text) {
        return text.length() < PIECE / 2
                || (text.length() < LONGEST_PIECE && TextDialect.lineEnds(text, text.length()) < FEWEST_LINES);
    }

    /** Takes this many more pieces, staying two ahead so that the last block is never a sliver. */
    private void extend(int pieces) {
        List<String> parts = new ArrayList<>(List.of(rest));
        for (int i = 0; i < pieces; i++) {
            while (!ended && ahead.size() < 3) {
                ahead.add(read());
            }
            if (!ahead.isEmpty()) {
                parts.add(ahead.remove());
            }
        }
        rest = String.join("", parts);
    }

    /** The next piece, with every line end as a line feed. */
    private String read() {
        try {
            int length = IOUtils.read(reader, buffer);
            ended = length < PIECE;
            int from = afterReturn && length > 0 && buffer[0] == '\n' ? 1 : 0;
            afterReturn = length > 0 && buffer[length - 1] == '\r';
            String text = new String(buffer, from, length - from);
            return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException e) {
            throw RecordSources.unreadable(name, e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double share() {
        return Math.min(1, (double) taken / Math.max(1, size));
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
