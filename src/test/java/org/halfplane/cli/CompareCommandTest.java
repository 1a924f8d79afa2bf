package org.halfplane.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
    private static final String BAND = "sample-data/band.csv";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int compare(String table, String... more) {
        return Commands.run(
                out,
                err,
                Stream.concat(Stream.of("compare", table, "--target", "class"), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void jsonHasEveryCellAndTheLinearModelUnasked() {
        assertThat(compare(BAND, "--hidden", "2", "--beta", "1,20", "--json")).isZero();
        assertThat(values("hidden")).containsExactly("0", "2", "2");
        assertThat(values("scaling")).containsOnly("\"standard\"");
        assertThat(values("beta")).containsExactly("1.0", "1.0", "20.0");
        assertThat(values("hold_steepness")).containsExactly("false", "true", "true");
        assertThat(Double.parseDouble(values("loss").get(2)))
                .isLessThan(Double.parseDouble(values("loss").get(0)) / 5);
        assertThat(values("spread")).hasSize(3).allMatch(spread -> Double.parseDouble(spread) > 0);
    }

    private List<String> values(String key) {
        return Pattern.compile("\"" + key + "\": ([^,\\s]+)")
                .matcher(out.toString(UTF_8))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void itPrintsTheVerdictAndSavesTheRows(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("grid.csv");
        assertThat(compare(BAND, "--hidden", "0,1,2", "--out", file.toString())).isZero();
        assertThat(out.toString(UTF_8))
                .containsPattern("\\* 2 nodes, standardised: log-loss \\d+% below logistic regression");
        assertThat(Files.readAllLines(file))
                .hasSize(4)
                .first()
                .asString()
                .startsWith("hidden,scaling,beta,")
                .endsWith(",fold_5");
    }

    @Test
    void aValueOutOfRangeIsBadUsageAndTheTableIsNeverReplaced(@TempDir Path folder) throws IOException {
        assertThat(compare(BAND, "--hidden", "2,5000")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("limit of 1,024");
        Path table = Files.copy(Path.of(BAND), folder.resolve("band.csv"));
        assertThat(compare(table.toString(), "--out", table.toString())).isEqualTo(1);
        assertThat(table).hasSameBinaryContentAs(Path.of(BAND));
    }
}
