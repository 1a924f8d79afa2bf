package org.halfplane.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtSession;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.text.StringEscapeUtils;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A trained model on its way out: saved, scored on other tables, exported and reported. */
class ExportCommandTest {
    private static final String NEW_ROWS = "Mn,Zn,pit\n8000,3,north\n300,19,SOUTH\n4321,10.5,east\n";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @BeforeEach
    void trainOnSyntheticAssays() throws IOException {
        Random random = new Random(2);
        StringBuilder rows = new StringBuilder("Mn,Zn,pit,kind\n");
        for (int row = 0; row < 80; row++) {
            int mn = random.nextInt(200, 9001);
            double zn = random.nextInt(5, 201) / 10.0;
            String kind = mn / 450.0 + zn + 3 * random.nextGaussian() > 20 ? "IRON" : "<i>waste</i>";
            rows.append(mn + "," + zn + "," + List.of("north", "south", "east").get(row % 3) + "," + kind + "\n");
        }
        Files.writeString(folder.resolve("assays.csv"), rows);
        train("m.json");
    }

    private void train(String name) {
        run("train", in("assays.csv"), "--target", "kind", "--beta", "3", "--out", in(name));
    }

    @Test
    void aRowScoresTheSameAloneInABatchAndWithColumnsAndLabelsInAnotherOrder() throws IOException {
        List<String> batch = column(predict(NEW_ROWS), "p_IRON");
        assertThat(batch).doesNotHaveDuplicates();
        assertThat(column(predict("Mn,Zn,pit\n300,19,SOUTH\n"), "p_IRON")).containsExactly(batch.get(1));
        assertThat(column(predict("pit,zn,Mn\neast,10.5,4321\nsouth,19,300\nnorth,3,8000\n"), "p_IRON"))
                .containsExactly(batch.get(2), batch.get(1), batch.get(0));
    }

    @Test
    void anInputOutsideTheTrainingRangeIsFlagged() throws IOException {
        List<String> notes = column(predict("Mn,Zn,pit\n4000,100,north\n4000,10,north\n"), "note");
        assertThat(notes.get(0)).contains("Zn is outside the training range");
        assertThat(notes.get(1)).isEmpty();
    }

    @Test
    void anExportGivesThePredictionFromRawValues() throws Exception {
        List<String> own = column(predict(NEW_ROWS), "p_IRON");
        run("export", in("m.json"), "--format", "onnx", "--out", in("m.onnx"));
        int iron = ModelFile.read(folder.resolve("m.json")).target().names().indexOf("IRON");
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        try (OrtSession session = runtime.createSession(in("m.onnx"));
                OrtSession.Result result = session.run(Map.of(
                        "X", OnnxTensor.createTensor(runtime, new double[][] {{8000, 3}, {300, 19}, {4321, 10.5}}),
                        "pit", OnnxTensor.createTensor(runtime, new String[][] {{"north"}, {"SOUTH"}, {"east"}})))) {
            assertThat(Arrays.stream((double[][]) result.get(0).getValue())
                            .mapToDouble(row -> row[iron])
                            .toArray())
                    .containsExactly(
                            own.stream().mapToDouble(Double::parseDouble).toArray(), within(1e-9));
        }
    }

    @Test
    void everyFileIsTheSameInAnyLocaleAndHoldsNoPath() throws IOException {
        Locale usual = Locale.getDefault();
        List<String> files = everyFile();
        assertThat(files).noneMatch(text -> text.contains(folder.getFileName().toString()));
        for (String tag : List.of("pt-BR", "tr-TR", "ar-EG")) {
            Locale.setDefault(Locale.forLanguageTag(tag));
            try {
                assertThat(everyFile().equals(files)).as(tag).isTrue();
            } finally {
                Locale.setDefault(usual);
            }
        }
    }

    private List<String> everyFile() throws IOException {
        train("again.json");
        List<String> files = new ArrayList<>(List.of(Files.readString(folder.resolve("again.json"))));
        files.addAll(column(predict(NEW_ROWS), "p_IRON"));
        for (String format : List.of("ONNX", "pmml", "python", "r", "c", "java", "xlsx")) {
            run("export", in("again.json"), "--format", format, "--out", in("IRON"));
            if (!format.equals("xlsx")) {
                files.add(Files.readString(folder.resolve("IRON"), StandardCharsets.ISO_8859_1));
            }
        }
        try (FileSystem book = FileSystems.newFileSystem(folder.resolve("IRON"))) {
            for (int sheet = 1; sheet <= 4; sheet++) {
                files.add(Files.readString(book.getPath("xl/worksheets/sheet" + sheet + ".xml")));
            }
        }
        return files;
    }

    @Test
    void theReportsCommandReproducesTheModel() throws IOException {
        String table =
                Files.readString(folder.resolve("assays.csv")).replace(',', ';').replace('.', ',');
        Files.writeString(
                folder.resolve("my assays.csv"),
                table.replace("Zn", "-Zn's $HOME") + "777;<0,5;east;IRON\n50;1;east;IRON\n");
        List<String> reading = List.of("--missing", "777", "--censored", "limit", "--separator", "semicolon");
        for (String options : List.of(
                "--target kind --signal IRON --hidden 2 --beta 4 --hold-steepness --log Mn --seed -7 --exclude 2,5 --where Mn>100",
                "--target Mn --ignore kind --method backprop --epochs 5 --rate 0.01 --activation relu --scaling minmax --holdout 0.4")) {
            List<String> train = new ArrayList<>(List.of("train", in("my assays.csv"), "--out", in("m.json")));
            train.addAll(List.of(options.split(" ")));
            train.addAll(reading);
            run(train.toArray(String[]::new));
            String html = report("my assays.csv", reading);
            assertThat(html)
                    .contains("Linear model", "data:image/png")
                    .doesNotContain("<i>", "<script", "http:", "https:", folder.toString());

            List<String> words = shellWords(StringEscapeUtils.unescapeHtml4(
                    html.replaceFirst("(?s).*<pre id=\"command\">(.*?)</pre>.*", "$1")));
            assertThat(words).startsWith("halfplane", "train", "my assays.csv").endsWith("--out", "model.json");
            words.set(2, in("my assays.csv"));
            words.set(words.size() - 1, in("model.json"));
            run(words.subList(1, words.size()).toArray(String[]::new));
            Model first = ModelFile.read(folder.resolve("m.json"));
            Model again = ModelFile.read(folder.resolve("model.json"));
            assertThat(List.of(again.encoding(), again.target(), again.network()))
                    .isEqualTo(List.of(first.encoding(), first.target(), first.network()));
        }
    }

    /** Fails on any character that a shell would act on. */
    private static List<String> shellWords(String line) {
        List<String> words = new ArrayList<>(Pattern.compile("(?:'[^']*'|\\\\'|[\\w.,/=-])+")
                .matcher(line)
                .results()
                .map(word -> word.group())
                .toList());
        assertThat(String.join(" ", words)).isEqualTo(line);
        words.replaceAll(word -> word.replaceAll("'([^']*)'|\\\\(')", "$1$2"));
        return words;
    }

    @Test
    void aReportSaysWhenNoCommandGivesTheModel() throws IOException {
        Model model = ModelFile.read(folder.resolve("m.json"));
        ModelFile.write(model.withEditedNetwork(model.network().withBeta(9)), OutputFile.of(folder.resolve("m.json")));
        Files.writeString(folder.resolve("new.csv"), NEW_ROWS);
        assertThat(report("new.csv", List.of()))
                .contains("edited by hand", "nothing to score")
                .doesNotContain("halfplane train");
    }

    @Test
    void misuseAndAnOutputOverAnInputAreRefused() {
        assertThat(status("export", in("m.json"), "--format", "pdf", "--out", in("x")))
                .isEqualTo(2);
        assertThat(status("export", in("m.json"), "--format", "report", "--out", in("x")))
                .isEqualTo(2);
        assertThat(status("export", in("m.json"), "--format", "c", "--out", in("m.json")))
                .isEqualTo(1);
        assertThat(status(
                        "export",
                        in("m.json"),
                        "--format",
                        "report",
                        "--table",
                        in("assays.csv"),
                        "--out",
                        in("assays.csv")))
                .isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("one of onnx|", "needs --table", "would replace the input");
    }

    private String report(String table, List<String> reading) throws IOException {
        List<String> args = new ArrayList<>(
                List.of("export", in("m.json"), "--format", "report", "--table", in(table), "--out", in("r.html")));
        args.addAll(reading);
        run(args.toArray(String[]::new));
        return Files.readString(folder.resolve("r.html"));
    }

    private List<CSVRecord> predict(String rows) throws IOException {
        Files.writeString(folder.resolve("new.csv"), rows);
        run("predict", in("m.json"), in("new.csv"), "--out", in("out.csv"));
        try (var csv = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(Files.newBufferedReader(folder.resolve("out.csv")))) {
            return csv.getRecords();
        }
    }

    private static List<String> column(List<CSVRecord> rows, String name) {
        return rows.stream().map(row -> row.get(name)).toList();
    }

    private void run(String... args) {
        assertThat(status(args)).as(() -> err.toString(StandardCharsets.UTF_8)).isZero();
    }

    private int status(String... args) {
        return Commands.run(new ByteArrayOutputStream(), err, args);
    }

    private String in(String name) {
        return folder.resolve(name).toString();
    }
}
