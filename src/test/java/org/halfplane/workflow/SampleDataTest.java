package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.data.Table;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;
import org.junit.jupiter.api.Test;

class SampleDataTest {
    private static String csv(Table table) {
        return IntStream.range(0, table.rows())
                .mapToObj(row ->
                        table.columns().stream().map(column -> column.text(row)).collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n", String.join(",", table.names()) + "\n", "\n"));
    }

    /** With -Drewrite it writes them first. */
    @Test
    void theGeneratedFilesAreWhatTheirGeneratorsGive() throws IOException {
        Map<String, String> generated = new HashMap<>(Map.of("synthetic-assays.csv", SyntheticAssays.csv()));
        for (Example example : Example.values()) {
            if (example.shape() != null) {
                generated.put(example.shape().fileName(), csv(example.source().table()));
            }
        }
        assertThat(generated).hasSize(SyntheticShape.values().length + 1);
        for (Map.Entry<String, String> entry : generated.entrySet()) {
            Path file = Path.of("sample-data", entry.getKey());
            if (System.getProperty("rewrite") != null) {
                Files.writeString(file, entry.getValue());
            }
            assertThat(file).hasContent(entry.getValue());
        }
    }

    @Test
    void theReadmeGivesEveryFilesOriginAndRowCount() throws IOException {
        String readme = Files.readString(Path.of("sample-data", "README.md"));
        for (Example example : Example.values()) {
            Table table = example.source().table();
            assertThat(readme.replace(",", "")).contains("| `" + table.name() + "` | " + table.rows() + " |");
        }
    }

    @Test
    void noiseMovesSomePointsOutOfTheirClassAndNoneOutOfTheSquare() {
        Table clean = SyntheticShape.HALF_PLANE.generate(2000, 0, 5);
        Table noisy = SyntheticShape.HALF_PLANE.generate(2000, 1, 5);
        assertThat(IntStream.range(0, 2000)
                        .filter(row -> !clean.column("class")
                                .text(row)
                                .equals(noisy.column("class").text(row))))
                .hasSizeBetween(140, 240);
        for (SyntheticShape shape : SyntheticShape.values()) {
            Table table = shape.generate(200, SyntheticShape.MOST_NOISE, 2);
            assertThat(IntStream.range(0, 200).mapToDouble(table.column("v2").asNumbers()::value))
                    .allMatch(value -> value >= 0 && value <= 10);
            assertThat(csv(table)).isNotEqualTo(csv(shape.generate(200, SyntheticShape.MOST_NOISE, 3)));
        }
        assertThatThrownBy(() -> SyntheticShape.MOONS.generate(100, Double.NaN, 1))
                .isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> SyntheticShape.MOONS.generate(0, 0, 1)).isInstanceOf(BadInput.class);
    }
}
