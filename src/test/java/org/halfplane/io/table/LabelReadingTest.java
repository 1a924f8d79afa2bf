package org.halfplane.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Column;
import org.halfplane.data.FilterCondition;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Table;
import org.halfplane.model.CategoryVariable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Input;
import org.halfplane.model.TargetFitter;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells are one label, in the table and wherever a label is looked up later. In a list, AA*3 is three rows. */
class LabelReadingTest {
    private static final ReadOptions AS_TEXT = ReadOptions.AUTO.with(o -> o.labels = List.of("x"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "AA*30 Aa*30 aa*30, AA Aa aa",
        "AA*950 Aa*48 aa*2, AA Aa aa",
        "AA*90 Aa*20 aa*1 unknown*9 Unknown*1, AA Aa aa unknown",
        "AABBCC*9 AaBbCc*9 aabbcc*9, AABBCC AaBbCc aabbcc",
        "Co*20 CO*20 Ni*20, Co CO Ni",
        "Adelie*50 adelie*3 ADELIE*1 Gentoo*40, Adelie Gentoo",
        "Yes*20 yes*15 No*20 no*15, Yes No",
        "M*50 m*2 F*50, M F",
        "NA*9 EUR*9 APAC*9, NA EUR APAC",
        "male*9 female*9 NA*2, male female",
        "MALE*9 FEMALE*9 NA*2, MALE FEMALE",
        "YES*9 NO*9 NA*2, YES NO",
        "TRUE*9 FALSE*9 NA*2, TRUE FALSE",
        "1E2*5 4D2*5 12E1*5, 1E2 4D2 12E1",
        "1E2*9 2E3*9 4A2*1, 1E2 2E3 4A2",
    })
    void findsTheLabels(String cells, String labels) throws IOException {
        assertThat(read(cells, ReadOptions.AUTO).table().column("x"))
                .isInstanceOfSatisfying(
                        LabelColumn.class,
                        column -> assertThat(String.join(" ", column.labels())).isEqualTo(labels));
    }

    @Test
    void exponentsAloneAreNumbers() throws IOException {
        assertThat(TableReaderTest.show(read("1E2 5E3", ReadOptions.AUTO).table()))
                .startsWith("x=[100 5000]");
    }

    @Test
    void asTextKeepsEveryCaseAndNa() throws IOException {
        assertThat(labels(read("Adelie*50 adelie NA", AS_TEXT))).containsExactly("Adelie", "adelie", "NA");
        assertThat(labels(read("Adelie*5", AS_TEXT).withBackground(file("adelie*5"), Progress.NONE)))
                .containsExactly("Adelie", "adelie");
    }

    @Test
    void aSecondFileKeepsTheLabelsOfBoth() throws IOException {
        Table tested = read("AA*9 Aa*9 aa*9", ReadOptions.AUTO)
                .withTest(file("aa AA*40 other"), Progress.NONE)
                .table();
        assertThat(tested.column("x").text(27)).isEqualTo("aa");
        assertThat(labels(read("AA*9", ReadOptions.AUTO).withBackground(file("aa*9 AA*9"), Progress.NONE)))
                .containsExactly("AA", "aa");
        assertThat(labels(read("TRUE*9 FALSE*9", ReadOptions.AUTO).withTest(file("0 1"), Progress.NONE)))
                .containsExactly("TRUE", "FALSE");
    }

    @Test
    void aFilterAndTheSignalTakeTheExactSpelling() throws IOException {
        Table table = read("aa*5 AA*4", ReadOptions.AUTO).table();
        assertThat(IntStream.range(0, 9).filter(FilterCondition.on(table, "x = AA")))
                .containsExactly(5, 6, 7, 8);
        assertThatThrownBy(() -> FilterCondition.on(table, "x = Aa")).hasMessageContaining("has no label");
        for (String signal : List.of("aa", "AA")) {
            Recipe recipe =
                    Recipe.DEFAULT.with(DataRecipe.TARGETS, List.of("x")).with(DataRecipe.SIGNAL, signal);
            assertThat(TargetFitter.classes(
                                    table, recipe.data(), IntStream.range(0, 9).toArray())
                            .names())
                    .startsWith(signal);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "aa*9 AA*9 Aa*9 other*9, AA*30 aa Aa aA OTHER, AA aa Aa – other",
        "TRUE*9 FALSE*3, 0 1 no Y 1.0 2, FALSE TRUE FALSE TRUE TRUE –",
        "no*9 yes*3, 1 false TRUE, yes no yes",
        "0*9 1*3, 0 TRUE false Yes maybe, 0 1 0 1 –",
        "0*9 1*3 2, 2 TRUE, 2 –",
    })
    void aModelReadsNewRows(String training, String cells, String meant) throws IOException {
        Table table = read(training, ReadOptions.AUTO).table();
        Recipe recipe = Recipe.DEFAULT.with(DataRecipe.INPUTS, List.of("x"));
        int[] rows = IntStream.range(0, table.rows()).toArray();
        Input input =
                Encoding.fit(table, recipe.data(), rows, Progress.NONE).inputs().get(0);
        assertThat(String.join(" ", values(input, cells))).isEqualTo(meant);
    }

    @Test
    void aModelSavedWithoutTruthWordsDoesNotKnowThem() throws IOException {
        assertThat(values(new CategoryVariable("x", List.of("FALSE", "TRUE"), 1, false), "0 false"))
                .containsExactly("–", "FALSE");
    }

    /** What the input makes of each run of equal cells, when they are streamed as for a prediction. */
    private List<String> values(Input input, String cells) throws IOException {
        List<String> values = new ArrayList<>();
        new TableStream(file(cells), ReadOptions.AUTO, input.columns(), Progress.NONE).forEach(Progress.NONE, rows -> {
            Column column = rows.table().column("x");
            Input.Cells read = input.cells(List.of(column));
            for (int row = 0; row < column.size(); row++) {
                if (row == 0
                        || !rows.written()
                                .apply(row)
                                .get(0)
                                .equals(rows.written().apply(row - 1).get(0))) {
                    double value = read.value(row);
                    values.add(
                            Double.isNaN(value)
                                    ? "–"
                                    : input.isCategory() ? input.describe(value) : String.valueOf((int) value));
                }
            }
        });
        return values;
    }

    private static List<String> labels(TableSource source) {
        return source.table().column("x").asLabels().labels();
    }

    private TableSource read(String cells, ReadOptions options) throws IOException {
        return TableSource.read(file(cells), options, Progress.NONE);
    }

    private Path file(String cells) throws IOException {
        StringBuilder text = new StringBuilder("x,y\n");
        for (String run : cells.split(" ", -1)) {
            String[] parts = (run + "*1").split("\\*", -1);
            text.append((parts[0] + ",0.5\n").repeat(Integer.parseInt(parts[1])));
        }
        return Files.writeString(Files.createTempFile(folder, "t", ".csv"), text);
    }
}
