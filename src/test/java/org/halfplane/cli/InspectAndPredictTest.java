package org.halfplane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableReader;
import org.halfplane.io.table.TableSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectAndPredictTest {
    @TempDir
    Path folder;

    private CommandResult run(String line) {
        return CommandResult.of(folder, line);
    }

    private void save(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private CommandResult predict(String text) throws IOException {
        save("new.csv", text);
        return run("predict @m.json @new.csv");
    }

    @BeforeEach
    void train() throws IOException {
        List<String> regions = List.of("NA", "EU", "AS");
        save(
                "t.csv",
                "Mn,region,lot,dose,class\n"
                        + IntStream.range(0, 90)
                                .mapToObj(i -> (i % 15 == 0 ? "-999" : i == 7 ? "<200" : "" + (200 + 37 * i)) + ","
                                        + regions.get(i % 3) + ",0" + i % 4 + "," + i % 5 * 0.5
                                        + (i * 7 % 90 + i > 90 ? ",None" : ",Mild"))
                                .collect(Collectors.joining("\n")));
        assertThat(run("train @t.csv --target class --category dose --hidden 0 --holdout 0 --out @m.json")
                        .status())
                .isZero();
    }

    @Test
    void inspectsInWordsAndJson() {
        assertThat(run("inspect @t.csv").out())
                .contains("t.csv: 90 rows, 5 columns. Separated by commas", "-999 is far outside")
                .containsPattern("class +category +0 .* target");
        assertThat(run("inspect @t.csv --json").out().replaceAll("\\s", ""))
                .startsWith("{\"rows\":90,")
                .contains("\"name\":\"Mn\",\"unit\":\"\",\"kind\":\"number\",\"role\":\"input\",\"missing\":6,");
    }

    @Test
    void aRowAloneEqualsTheSameRowInABatch() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("t.csv"));
        List<CSVRecord> batch = run("predict @m.json @t.csv").rows();
        assertThat(batch).hasSize(90);
        assertThat(batch.get(0).getParser().getHeaderNames())
                .containsExactly("Mn", "region", "lot", "dose", "class", "predicted_class", "p_Mild", "p_None", "note");
        assertThat(batch.get(0).get("note")).startsWith("Mn is missing").doesNotContain("region");
        for (int row = 0; row < 16; row++) {
            assertThat(String.join(",", batch.get(row).toList())).startsWith(lines.get(row + 1) + ",");
            assertThat(predict(lines.get(0) + "\n" + lines.get(row + 1))
                            .rows()
                            .get(0)
                            .toList())
                    .isEqualTo(batch.get(row).toList());
        }
    }

    @Test
    void readsEachColumnAsTheModelSays() throws IOException {
        String expected =
                predict("Mn,region,lot,dose\n1234,NA,01,1.5").rows().get(0).get("p_Mild");
        for (String text :
                List.of("DOSE;Lot;Region; mn\n1,50;1;na;1.234", "Mn,region,lot,dose\n\"1,234\",NA,1.0,1.50")) {
            CSVRecord row = predict(text).rows().get(0);
            assertThat(row.get("p_Mild")).isEqualTo(expected);
            assertThat(row.get("note")).isEmpty();
        }
        assertThat(predict("Mn;region;lot;dose\n1.234;NA;01;1").err()).contains("could be 1.234 or 1234");
    }

    @Test
    void flagsWhatDeservesCareAndAnswersEveryRow() throws IOException {
        List<CSVRecord> rows = predict("Mn,region,lot,dose\n99999,EU,01,1\n,,,\n500,Mars,01,high\n")
                .rows();
        assertThat(rows).hasSize(3);
        assertThat(rows.get(0).get("note")).contains("outside the training range");
        assertThat(rows.get(1).get("note")).contains("Mn is missing", "region is missing");
        assertThat(rows.get(2).get("note")).contains("“Mars” is an unseen category", "“high” is an unseen category");
    }

    @Test
    void keepsTheTablesOwnColumnsApartAndItsTextInert() throws IOException {
        CommandResult result = predict("note,predicted_class,Mn,region,lot,dose\n=1+1,old,500,EU,01,1");
        assertThat(result.out())
                .startsWith("input_note,input_predicted_class,Mn,")
                .contains("\n'=1+1,old,500,");
        assertThat(result.err()).contains("is repeated as “input_note”", "apostrophe");
    }

    @Test
    void writesNothingIfTheFileHasAFault() throws IOException {
        CommandResult late =
                predict("Mn,region,lot,dose\n" + "500,EU,01,1\n".repeat(90_000) + "500,E,U,01,1\n500,EU,01,1");
        assertThat(late.err()).contains("Line 90002 of new.csv has 5 cells");
        assertThat(late.out()).isEmpty();
        assertThat(predict("Mn,lot\n1,2").err()).contains("lacks the model's inputs “region” and “dose”");
        assertThat(run("predict @m.json @t.csv --out @t.csv").err()).contains("would replace the input");
        assertThat(run("predict @m.json @t.csv --out @m.json").status()).isEqualTo(1);
    }

    @Test
    void writesAWorkbookThatReadsBack() {
        assertThat(run("predict @m.json @t.csv --out @p.xlsx").status()).isZero();
        Table table = TableReader.read(folder.resolve("p.xlsx"));
        assertThat(table.rows()).isEqualTo(90);
        assertThat(table.column("lot").text(1)).isEqualTo("01");
        assertThat(table.column("Mn").asNumbers().value(1)).isEqualTo(237);
    }

    @Test
    void trainsOnSignalAndBackgroundFilesWithATestFile() throws IOException {
        save(
                "s.csv",
                "m,only\n"
                        + IntStream.range(0, 20)
                                .mapToObj(i -> Math.exp(2 + i * i / 60.0) + ",1")
                                .collect(Collectors.joining("\n")));
        save(
                "b.csv",
                "M\n"
                        + IntStream.range(0, 20)
                                .mapToObj(i -> "" + (1 + i / 10.0))
                                .collect(Collectors.joining("\n")));
        save("test.csv", "class,m\nsignal,50\nbackground,1.5\n");
        CommandResult result = run(
                "train @s.csv --background @b.csv --test @test.csv --log-skewed --target class --hidden 0 --out @m.json");
        assertThat(result.err())
                .contains("b.csv lacks only", "Held out: the 2 rows of test.csv", "Logged as skewed: m.");
        assertThat(predict("m\n60\n1.2").rows())
                .extracting(row -> row.get("predicted_class"))
                .containsExactly("signal", "background");
        assertThat(run("train @s.csv --background @b.csv --target class --out @b.csv")
                        .err())
                .contains("would replace the input");
    }

    private void trainOn(String name, String header, IntFunction<String> row) throws IOException {
        save(name, header + "\n" + IntStream.range(0, 20).mapToObj(row).collect(Collectors.joining("\n")));
        assertThat(run("train @" + name + " --target y --hidden 0 --out @m.json")
                        .status())
                .isZero();
    }

    /** A sheet of other columns, and then one with an x that has this format. */
    private void saveWorkbook(double x, String format) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("new.xlsx"));
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet other = book.newWorksheet("Majors");
            IntStream.range(0, 12).forEach(cell -> other.value(cell / 2, cell % 2, cell * 7 % 5));
            Worksheet wanted = book.newWorksheet("Traces");
            wanted.value(0, 0, "X");
            wanted.value(1, 0, x);
            wanted.style(1, 0).format(format).set();
        }
    }

    @Test
    void oneColumnNeverStandsForTwoInputs() throws IOException {
        trainOn("gas.csv", "Co,CO,y", i -> i * 7 % 11 + ".5," + i * 5 % 13 + ".5," + i + ".5");
        assertThat(predict("Co\n3").err()).contains("lacks the model's input “CO”");
        save("test.csv", "Co,y\n3,4\n5,6\n");
        assertThat(run("train @gas.csv --test @test.csv --target y --out @m.json")
                        .err())
                .contains("no values of the input “CO”");
    }

    @Test
    void theModelsInputsChooseTheSheet() throws IOException {
        trainOn("plain.csv", "x,y", i -> i * 7 % 20 + ".5," + i + ".5");
        saveWorkbook(12, "0.0");
        assertThat(run("predict @m.json @new.xlsx").rows())
                .extracting(row -> row.get("X"))
                .containsExactly("12");
    }

    @Test
    void percentagesAndSharesAreNotTakenForEachOther() throws IOException {
        saveWorkbook(0.85, "0%");
        trainOn("shares.csv", "x,y", i -> "0." + (50 + i * 7 % 20 * 2) + "," + i + ".5");
        assertThat(run("predict @m.json @new.xlsx").rows().get(0).get("note")).isEmpty();
        assertThat(predict("x\n85%").err()).contains("has % signs in new.csv");

        trainOn("percent.csv", "x,y", i -> 50 + i * 7 % 20 * 2 + "%," + i + ".5");
        assertThat(predict("x\n85%").rows().get(0).get("note")).isEmpty();
        assertThat(run("predict @m.json @new.xlsx").err()).contains("85% is held as 0.85");
    }

    @Test
    void aTableIsNotItsOwnTestFile() {
        assertThat(run("train @t.csv --test @./t.csv --target class --out @m.json")
                        .err())
                .contains("is the table itself");
    }

    @Test
    void aTestFileTakesItsNotesWithIt() throws IOException {
        save("test.csv", "Title\nMn,class\n300,Mild\n400,None\n");
        TableSource source = TableSource.read(folder.resolve("t.csv"), ReadOptions.AUTO, Progress.NONE);
        TableSource tested = source.withTest(folder.resolve("test.csv"), Progress.NONE);
        assertThat(tested.table().notes()).anyMatch(note -> note.startsWith("test.csv lacks"));
        assertThat(tested.withTest(null, Progress.NONE).table().notes())
                .isEqualTo(source.table().notes());
    }
}
