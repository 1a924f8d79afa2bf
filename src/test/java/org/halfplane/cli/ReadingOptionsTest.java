package org.halfplane.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingOptionsTest {
    /** A bar is a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            value = {
                "a;b|1.234;5 => --decimal point or --decimal comma",
                "a,b|1,5,2,5|3,5,4,5 => --separator or --header-line",
                "a|-999|2|-999|3 => --keep-sentinels keeps it",
                "Au|-5|7|12|-5|40|5|9|81|6|33|18|25 => --missing -5 leaves it out"
            })
    void errorsAndNotesNameTheFlagThatCorrectsTheReading(String text, String flag, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), text.replace('|', '\n'));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Commands.run(output, output, "inspect", file.toString());
        assertThat(output.toString(UTF_8)).contains(flag);
    }
}
