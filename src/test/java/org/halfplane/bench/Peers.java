package org.halfplane.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the scripts that measure other tools, and installs those tools on first use. */
final class Peers {
    private Peers() {}

    static String python() throws IOException, InterruptedException {
        return Path.of(
                        output(List.of(Processes.SCRIPTS.resolve("setup").toString()))
                                .get(0),
                        "bin",
                        "python")
                .toString();
    }

    /** The lines that a Python script in src/bench prints. */
    static List<String> run(String script, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(python(), Processes.SCRIPTS.resolve(script).toString()));
        command.addAll(arguments);
        return output(command);
    }

    private static List<String> output(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String text = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed");
        }
        return text.lines().toList();
    }
}
