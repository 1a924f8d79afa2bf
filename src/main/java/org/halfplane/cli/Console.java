package org.halfplane.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * Where a command prints, in UTF-8: results to {@code out} and notes to {@code err}.
 *
 * @param bytes standard output itself, for a result that is too large to hold
 * @param printed what {@code out} has taken. A PrintWriter hides a full disk, so {@link #finish} writes this instead.
 * @param said every note so far
 */
record Console(OutputStream bytes, StringWriter printed, PrintWriter out, PrintWriter err, List<String> said) {
    static Console of(OutputStream out, OutputStream err) {
        StringWriter printed = new StringWriter();
        return new Console(
                out,
                printed,
                new PrintWriter(printed),
                new PrintWriter(err, true, StandardCharsets.UTF_8),
                new ArrayList<>());
    }

    void notes(List<String> notes) {
        said.addAll(notes);
        notes.stream().map(ReadingOptions::withFlags).forEach(err::println);
    }

    /** Throws {@link BadInput} if the results cannot be written. */
    void finish() {
        try {
            bytes.write(printed.toString().getBytes(StandardCharsets.UTF_8));
            bytes.flush();
        } catch (IOException e) {
            failUnlessPipeClosed(e);
        }
    }

    /** A reader such as "head" closes the pipe when it has had enough, which is no error. */
    static void failUnlessPipeClosed(IOException fault) {
        if (!Objects.equals(fault.getMessage(), closedPipeMessage())) {
            throw new BadInput("Cannot write to standard output: " + fault.getMessage() + ".", fault);
        }
    }

    /** A closed pipe differs from other failures only by its translated message, so provoke one to compare. */
    private static @Nullable String closedPipeMessage() {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
            return "";
        } catch (IOException closed) {
            return closed.getMessage();
        }
    }
}
