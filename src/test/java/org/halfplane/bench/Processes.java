package org.halfplane.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;

/** Whole processes, started as a user starts them, with a scratch folder for their files. */
final class Processes implements AutoCloseable {
    static final Path SCRIPTS = Path.of(System.getProperty("halfplane.bench", "src/bench"));
    static final Path HALFPLANE = SCRIPTS.resolve("../../halfplane");

    private final Path folder = Files.createTempDirectory("halfplane-bench");

    Processes() throws IOException {
        // The first start builds the jar.
        run(HALFPLANE, "--version");
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Process start(Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Arrays.stream(command).map(Object::toString).toList());
        builder.environment()
                .merge(
                        "HALFPLANE_OPTS",
                        "-Dhalfplane.home=" + Files.createTempDirectory(folder, "home"),
                        (a, b) -> a + " " + b);
        return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(file("errors").toFile())
                .start();
    }

    void run(Object... command) {
        try {
            if (start(command).onExit().join().exitValue() != 0) {
                throw new IOException(Arrays.toString(command) + " failed: " + Files.readString(file("errors")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
