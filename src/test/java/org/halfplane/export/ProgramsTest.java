package org.halfplane.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.io.write.OutputFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The source exports in Python, R and gcc. One driver runs every model, and prints a line for each row: the class's
 * position, then the answers. Text reaches it as bytes, so that a wrong escape cannot cancel itself out.
 */
@Tag("consumers")
class ProgramsTest {
    private static final List<Specimen> SPECIMENS = Specimen.all();

    @TempDir
    Path folder;

    @Test
    void python() throws Exception {
        StringBuilder driver = new StringBuilder("def t(digits): return bytes.fromhex(digits).decode()\n");
        for (int s = 0; s < SPECIMENS.size(); s++) {
            Specimen specimen = export(s, ExportFormat.PYTHON);
            List<String> answers = specimen.model().target().names();
            driver.append("import m" + s + " as m\nm.check()\n");
            driver.append("names = [" + join(answers.size(), k -> "t('" + hex(answers.get(k), "") + "')") + "]\n");
            for (int row : rows()) {
                String cells = join(specimen.inputs().size(), i -> {
                    Object cell = specimen.cell(row, i);
                    return "t('" + hex(specimen.inputs().get(i).name(), "") + "'): "
                            + (cell instanceof String text
                                    ? "t('" + hex(text, "") + "')"
                                    : cell == null ? "None" : cell);
                });
                driver.append(
                        "row = {" + cells + "}\nprint(" + (specimen.classifies() ? "names.index(m.classify(row))" : "0")
                                + ", *[m.predict(row)[name] for name in names])\n");
            }
        }
        exportIdentity(ExportFormat.PYTHON);
        driver.append("""
                import same, twins, wrong
                assert [same.predict({' X': c})['y'] for c in (' <0.5', '>= 8', '1E-2', 'n.a.', '#DIV/0!', float('nan'))] == [0.25, 8, 0.01, 4, 4, 4]
                def fails(action, kind):
                    try: action()
                    except kind: return True
                assert fails(lambda: same.predict({'x': '28,7'}), ValueError) and fails(lambda: same.predict({}), KeyError)
                assert twins.predict({'Co': 1, 'CO': 3})['y'] == 7 and fails(lambda: twins.predict({'Co': 1}), KeyError)
                assert fails(wrong.check, AssertionError)
                """);
        Files.writeString(folder.resolve("driver.py"), driver);
        compare(run(folder, "python3", "-W", "error", "driver.py"));
    }

    @Test
    void r() throws Exception {
        StringBuilder driver = new StringBuilder("options(warn = 2)\nu <- function(...) intToUtf8(c(...))\n");
        for (int s = 0; s < SPECIMENS.size(); s++) {
            Specimen specimen = export(s, ExportFormat.R);
            String columns = join(
                    specimen.inputs().size(),
                    i -> "c("
                            + join(Specimen.ROWS, row -> {
                                Object cell = specimen.cell(row, i);
                                return cell instanceof String text
                                        ? rText(text)
                                        : cell == null ? "NA" : rText(cell.toString());
                            })
                            + ")");
            List<String> answers = specimen.model().target().names();
            driver.append("source('m" + s + ".R')\nhalfplane_check()\nd <- list2DF(list(" + columns + "))\n")
                    .append("names(d) <- c("
                            + join(
                                    specimen.inputs().size(),
                                    i -> rText(specimen.inputs().get(i).name())) + ")\n")
                    .append("answers <- c(" + join(answers.size(), k -> rText(answers.get(k))) + ")\n")
                    .append("p <- halfplane_predict(d)[, answers, drop = FALSE]\n")
                    // The last row again, alone and with numbers as numbers.
                    .append(
                            "p[nrow(p), ] <- halfplane_predict(type.convert(d[nrow(d), , drop = FALSE], as.is = FALSE))\n")
                    .append("k <- "
                            + (specimen.classifies() ? "match(halfplane_classify(d), answers) - 1" : "rep(0, nrow(d))")
                            + "\n")
                    .append("for (i in seq_len(nrow(d))) cat(k[i], sprintf('%.17g', p[i, ]), '\\n')\n");
        }
        exportIdentity(ExportFormat.R);
        driver.append("""
                source('same.R')
                stopifnot(halfplane_predict(list(X = c(' <0.5', '>= 8', '1E-2', 'n.a.', '#DIV/0!', NA))) == c(0.25, 8, 0.01, 4, 4, 4))
                fails <- function(action) inherits(try(action, silent = TRUE), 'try-error')
                stopifnot(fails(halfplane_predict(list(x = '28,7'))), fails(halfplane_predict(list(z = 1))))
                source('twins.R')
                stopifnot(halfplane_predict(list(Co = 1, CO = 3)) == 7, fails(halfplane_predict(list(Co = 1))))
                source('wrong.R')
                stopifnot(fails(halfplane_check()))
                """);
        Files.writeString(folder.resolve("driver.R"), driver);
        compare(run(folder, "Rscript", "--vanilla", "driver.R"));
    }

    private static String rText(String text) {
        return "u(" + text.codePoints().mapToObj(String::valueOf).collect(Collectors.joining(",")) + ")";
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcc -std=c99 -x c", "g++ -std=c++11 -x c++"})
    void c(String compiler) throws Exception {
        StringBuilder headers = new StringBuilder("#include <stdio.h>\n");
        StringBuilder driver = new StringBuilder("int main(void) {\ndouble a[8];\n");
        for (int s = 0; s < SPECIMENS.size(); s++) {
            Specimen specimen = export(s, ExportFormat.C);
            int count = specimen.inputs().size();
            headers.append("#include \"m" + s + ".h\"\n");
            driver.append("if (!m" + s + "_check()) return 1;\n");
            for (int row : rows()) {
                String numbers =
                        join(count, i -> specimen.cell(row, i) instanceof Double number ? number.toString() : "NAN");
                String texts = join(
                        count,
                        i -> specimen.cell(row, i) instanceof String text ? "\"" + hex(text, "\\x") + "\"" : "NULL");
                driver.append("{ double n[] = {" + numbers + "}; const char *t[] = {" + texts + "};\n")
                        .append("if (m" + s + "_predict(n, t, a)) return 2;\n")
                        .append("printf(\"%d\", " + (specimen.classifies() ? "m" + s + "_classify(a)" : "0") + ");\n")
                        .append("for (int k = 0; k < M" + s
                                + "_ANSWERS; k++) printf(\" %.17g\", a[k]);\nputs(\"\"); }\n");
            }
        }
        exportIdentity(ExportFormat.C);
        headers.append("#include \"same.h\"\n#include \"wrong.h\"\n");
        driver.append("""
                const char *odd[] = {" <0.5", ">= 8", "1E-2", "n.a.", "#DIV/0!", "", "28,7"};
                double expected[] = {0.25, 8, 0.01, 4, 4, 4};
                for (int i = 0; i < 6; i++) if (same_predict(NULL, odd + i, a) || a[0] != expected[i]) return 3;
                if (same_predict(NULL, odd + 6, a) != 1 || !isnan(a[0]) || wrong_check()) return 4;
                """);
        Files.writeString(folder.resolve("driver.c"), headers + driver.toString() + "return 0;\n}\n");
        run(folder, (compiler + " -Wall -Wextra -pedantic -Werror driver.c -o driver -lm").split(" "));
        compare(run(folder, folder.resolve("driver").toString()));
    }

    /** For odd cells; and again with a weight changed, for a self-check that must fail. */
    private void exportIdentity(ExportFormat format) throws IOException {
        format.write(Specimen.identity(), OutputFile.of(folder.resolve("same." + format.extension())));
        format.write(Specimen.twins(), OutputFile.of(folder.resolve("twins." + format.extension())));
        String wrong = format.text(Specimen.identity(), "wrong").replace("1.0, 0.0", "1.000001, 0.0");
        Files.writeString(folder.resolve("wrong." + format.extension()), wrong);
    }

    private Specimen export(int s, ExportFormat format) {
        format.write(SPECIMENS.get(s).model(), OutputFile.of(folder.resolve("m" + s + "." + format.extension())));
        return SPECIMENS.get(s);
    }

    private static void compare(List<String> lines) {
        assertThat(lines).hasSize(SPECIMENS.size() * Specimen.ROWS);
        Iterator<String> next = lines.iterator();
        for (Specimen specimen : SPECIMENS) {
            for (int row : rows()) {
                double[] numbers = Arrays.stream(next.next().split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                specimen.assertAnswers(row, Arrays.copyOfRange(numbers, 1, numbers.length), (int) numbers[0]);
            }
        }
    }

    /** The lines that a program prints. It fails the test if it is missing or does not end well. */
    static List<String> run(Path folder, String... command) throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as(command[0] + " ends")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(err)).isZero();
        return new ArrayList<>(Files.readAllLines(out));
    }

    private static int[] rows() {
        return IntStream.range(0, Specimen.ROWS).toArray();
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private static String hex(String text, String prefix) {
        return HexFormat.of().withPrefix(prefix).formatHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
