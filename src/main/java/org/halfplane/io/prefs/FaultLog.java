package org.halfplane.io.prefs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.halfplane.io.write.OutputFile;
import org.halfplane.text.BadInput;

/**
 * The stack traces of the latest defects, for a bug report. An exception's message may quote a cell, a column or a
 * path, so only its class and its place in the code are kept.
 */
public record FaultLog(UserFolder home) {
    private static final int MOST_CHARACTERS = 200_000;
    private static final int MOST_FRAMES = 60;
    private static final int MOST_CAUSES = 8;

    /** Returns the log's path, or nothing if it could not be written. */
    public Optional<Path> add(Throwable thrown) {
        StringBuilder entry = new StringBuilder(Instant.now() + " Halfplane "
                + FaultLog.class.getPackage().getImplementationVersion() + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch") + "\n");
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .forEach(cause -> {
                    entry.append(cause.getClass().getName()).append('\n');
                    Stream<StackTraceElement> frames = Arrays.stream(cause.getStackTrace());
                    frames.limit(MOST_FRAMES).forEach(frame -> entry.append("    at " + frame + "\n"));
                });
        try {
            Path file = home.privateSubfolder("log").resolve("faults.log");
            synchronized (FaultLog.class) {
                String log = (Files.exists(file) ? Files.readString(file) : "") + entry + "\n";
                OutputFile.of(file).write(log.substring(Math.max(0, log.length() - MOST_CHARACTERS)));
            }
            return Optional.of(file);
        } catch (IOException | BadInput unwritable) {
            return Optional.empty();
        }
    }
}
