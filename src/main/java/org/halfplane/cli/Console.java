package org.halfplane.cli;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Results go to {@code out} and notes to {@code err}, both in UTF-8. {@code bytes} is what lies under {@code out}. */
record Console(OutputStream bytes, PrintWriter out, PrintWriter err) {
    Console(OutputStream out, OutputStream err) {
        this(
                out,
                new PrintWriter(out, true, StandardCharsets.UTF_8),
                new PrintWriter(err, true, StandardCharsets.UTF_8));
    }

    void notes(List<String> notes) {
        notes.forEach(err::println);
    }
}
