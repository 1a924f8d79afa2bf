package org.halfplane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.halfplane.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StandardOutputTest {
    private static final String TABLE = "sample-data/iris.csv";

    @TempDir
    Path folder;

    @Test
    void everyCommandFailsWhenItsResultCannotBeWritten() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        String model = folder.resolve("m.json").toString();
        for (List<String> command : List.of(
                List.of("inspect", TABLE, "--json"),
                List.of("train", TABLE, "--target", "species", "--out", model, "--json"),
                List.of("compare", TABLE, "--target", "species", "--hidden", "1"),
                List.of("predict", model, TABLE),
                List.of("explain", model),
                List.of("--help"))) {
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            assertThat(Commands.run(full, err, command.toArray(String[]::new)))
                    .as(command.get(0))
                    .isEqualTo(1);
            assertThat(err.toString(StandardCharsets.UTF_8)).contains("No space left on device");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writingToTheNameOfStandardOutputAddsToTheFileBehindIt() throws IOException, InterruptedException {
        assertThat(CommandResult.of(folder, "train " + TABLE + " --target species --out @m.json")
                        .status())
                .isZero();
        Path log = Files.writeString(folder.resolve("log.txt"), "earlier line\n");
        Process predict = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "predict",
                        folder.resolve("m.json").toString(),
                        TABLE,
                        "--out",
                        "/dev/stdout")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        assertThat(predict.waitFor()).isZero();
        assertThat(Files.readAllLines(log)).hasSize(152).startsWith("earlier line");
    }
}
