package org.halfplane.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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
        run(process -> process.onExit().join(), command);
    }

    /** Runs the command, and returns the most memory that it held. Only Linux tells. */
    double peakMegabytes(Object... command) {
        double[] peak = {Double.NaN};
        run(
                process -> {
                    while (process.isAlive()) {
                        try (Stream<String> status = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
                            status.filter(line -> line.startsWith("VmHWM"))
                                    .forEach(line -> peak[0] = Long.parseLong(line.replaceAll("\\D", "")) / 1024.0);
                            process.waitFor(20, TimeUnit.MILLISECONDS);
                        } catch (IOException | UncheckedIOException | InterruptedException ended) {
                            process.onExit().join();
                        }
                    }
                },
                command);
        return peak[0];
    }

    private void run(Consumer<Process> await, Object[] command) {
        try {
            Process process = start(command);
            await.accept(process);
            if (process.exitValue() != 0) {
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
