package org.halfplane.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.halfplane.io.project.ModelFile;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Activation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainAndPlotTest {
    private static final String TRIANGLE = "sample-data/triangle.csv";

    @TempDir
    Path folder;

    private CommandResult run(String line) {
        return CommandResult.of(folder, line);
    }

    @Test
    void trainsOnTheVectorKernelsAndPlots() throws IOException {
        CommandResult trained =
                run("train " + TRIANGLE + " --target CLASS --task classify --out @m.json --repeats 2 --json");
        assertThat(trained.err()).isEmpty();
        assertThat(trained.out().replaceAll("\\s", ""))
                .startsWith("{\"kernel\":\"vector\"")
                .containsPattern("\"fits\":\\[\\{\"seed\":1,\"seconds\":\\d.*\\{\"seed\":2,");
        assertThat(ModelFile.read(folder.resolve("m.json")).recipe().data().seed())
                .isEqualTo(1);

        CommandResult plotted = run("plot @m.json " + TRIANGLE + " --out @p.png --x v2 --y v1");
        assertThat(plotted.err()).isEmpty();
        assertThat(ImageIO.read(folder.resolve("p.png").toFile()).getWidth()).isEqualTo(1200);
        assertThat(run("plot @m.json " + TRIANGLE + " --out @p.png --x v2 --y v2")
                        .err())
                .contains("two different inputs");
        assertThat(run("plot @m.json " + TRIANGLE + " --out @p.png --x class").err())
                .contains("not one of the model's inputs");
    }

    @Test
    void predictEndsQuietlyWhenItsReaderHasGoneButReportsOtherFaults() throws IOException {
        run("train " + TRIANGLE + " --target class --hidden 0 --out @m.json");
        String[] args = {"predict", folder.resolve("m.json").toString(), TRIANGLE};
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Pipe pipe = Pipe.open();
        pipe.source().close();
        OutputStream out = Channels.newOutputStream(pipe.sink());
        assertThat(Commands.run(out, err, args)).isZero();
        assertThat(err.size()).isZero();
        out.close();
        assertThat(Commands.run(out, err, args)).isEqualTo(1);
    }

    @Test
    void theOptionsReachTheModelAndScoresStandBesideTheLinearModels() {
        CommandResult result = run(
                "train " + TRIANGLE
                        + " --target class --out @m.json --hidden 4 --beta 8 --hold-steepness --scaling minmax --activation tanh --holdout 0.5");
        assertThat(result.out()).contains("Classify class", "On 500 held-out rows", "linear model", "majority guess");
        var model = ModelFile.read(folder.resolve("m.json"));
        assertThat(model.recipe().data().scaling()).isEqualTo(Scaling.MINMAX);
        assertThat(model.network().activation()).isEqualTo(Activation.TANH);
        assertThat(model.network().steepness(3)).isBetween(7.999, 8.001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | absent.csv         | train @absent.csv --target y --out @m.json
            1 | empty              | train @empty.csv --target y --out @m.json
            1 | only one class     | train @one.csv --target y --out @m.json
            1 | no column “z”      | train @one.csv --target z --out @m.json
            1 | one.csv            | train @one.csv --target x --out @one.csv
            2 | --target           | train @one.csv --out @m.json
            2 | limit of 1,024     | train @one.csv --target y --out @m.json --hidden 1025
            2 | Steepness          | train @one.csv --target y --out @m.json --beta 0
            2 | --scaling          | train @one.csv --target y --out @m.json --scaling wide
            2 | trian              | trian @one.csv
            """)
    void aFaultIsOneOrTwoLinesThatNameItsCause(int status, String cause, String line) throws IOException {
        String table = "x,y\n1.5,a\n2.5,a\n4.1,a\n3.2,a\n";
        Files.writeString(folder.resolve("empty.csv"), "");
        Files.writeString(folder.resolve("one.csv"), table);
        CommandResult result = run(line);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
        assertThat(result.err().lines()).hasSizeBetween(1, 2);
        assertThat(result.out()).isEmpty();
        assertThat(folder.resolve("m.json")).doesNotExist();
        assertThat(folder.resolve("one.csv")).hasContent(table);
    }
}
