package org.halfplane.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What a command line printed, and its exit status. */
record CommandResult(int status, String out, String err) {
    /** "@name" is a file in the folder. */
    static CommandResult of(Path folder, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] args = Arrays.stream(line.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        return new CommandResult(Commands.run(out, err, args), out.toString(UTF_8), err.toString(UTF_8));
    }

    List<CSVRecord> rows() throws IOException {
        assertThat(status).as(err).isZero();
        return CSVParser.parse(out, CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
    }
}
