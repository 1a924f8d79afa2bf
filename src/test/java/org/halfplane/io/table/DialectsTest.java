package org.halfplane.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.write.TableWriter;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random tables, written in random dialects and then damaged. */
class DialectsTest {
    private static final List<String> LABELS =
            List.of("oak", "red pine", "a,b", "x;y", "say \"hi\"", "Łódź", "<1H OCEAN", "two\nlines");

    @TempDir
    Path folder;

    private static Table table(SplittableRandom random, int rows) {
        Column[] columns = new Column[2 + random.nextInt(5)];
        for (int c = 0; c < columns.length; c++) {
            String name = "Name " + (char) ('A' + c);
            if (c != 1 && random.nextInt(3) == 0) {
                columns[c] = LabelColumn.of(
                        name,
                        random.ints(rows, 0, LABELS.size())
                                .mapToObj(LABELS::get)
                                .toList());
            } else {
                double scale = Math.pow(10, random.nextInt(5));
                double[] values = random.doubles(rows)
                        .map(u -> Math.rint((u - 0.3) * 1e6) / scale)
                        .toArray();
                // One plain fraction settles the decimal mark, and one full column keeps every row.
                values[0] = 0.25;
                for (int row = 1; row < rows && c != 1; row++) {
                    values[row] = random.nextInt(10) == 0 ? Double.NaN : values[row];
                }
                columns[c] = NumberColumn.of(name, values);
            }
        }
        return Table.of("t.csv", columns);
    }

    private static <T> T pick(SplittableRandom random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String write(Table table, SplittableRandom random) {
        String separator = pick(random, List.of(",", ";", "\t", "|"));
        String end = pick(random, List.of("\n", "\r\n", "\r"));
        String missing = pick(random, List.of("", "NA", "n/a", "?", "NaN", "#N/A"));
        String padding = pick(random, List.of("", "", " "));
        String pattern = pick(random, List.of("0.####", "#,##0.####", "0.0#######E0"));
        DecimalFormat numbers = new DecimalFormat(
                pattern,
                DecimalFormatSymbols.getInstance(pick(random, List.of(Locale.US, Locale.GERMANY, Locale.FRANCE))));
        boolean quoteAll = random.nextInt(4) == 0;
        UnaryOperator<String> quote =
                cell -> quoteAll || cell.contains(separator) || cell.contains("\"") || cell.contains("\n")
                        ? '"' + cell.replace("\"", "\"\"") + '"'
                        : cell;
        String tail = pick(random, List.of("", "", separator));
        StringBuilder text = new StringBuilder(pick(
                random, List.of("", "", "Survey of trees" + end + end, "# a comment" + end, "sep=" + separator + end)));
        for (int row = -1; row < table.rows(); row++) {
            int at = row;
            text.append(table.columns().stream()
                    .map(column -> at < 0
                            ? column.name()
                            : column.isMissing(at)
                                    ? missing
                                    : column instanceof NumberColumn values
                                            ? numbers.format(values.value(at))
                                            : column.text(at))
                    .map(quote)
                    .collect(Collectors.joining(separator + padding, "", tail + end)));
            text.append(random.nextInt(30) == 0 ? end : "");
        }
        return text + pick(random, List.of("", "", end, end + "Source: the forest office" + end));
    }

    @Test
    void everyDialectGivesTheSameTable() throws IOException {
        for (int seed = 0; seed < 400; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Table table = table(random, seed < 3 ? 30_000 : 2 + random.nextInt(25));
            String text = write(table, random);
            Path file = Files.writeString(
                    folder.resolve("t.csv"),
                    (seed % 2 == 0 ? "\uFEFF" : "") + text,
                    seed % 8 == 4 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8);
            Table read = seed % 2 == 0 ? TableReader.read(file) : TableReader.parse("t.csv", text);
            assertThat(TableReaderTest.show(read))
                    .as("seed %d:%n%.400s", seed, text)
                    .isEqualTo(TableReaderTest.show(table).replace('\n', ' '));
        }
    }

    @Test
    @Timeout(120)
    void aDamagedFileIsReadOrRefusedByName() throws IOException {
        byte[] harm = "\"\",;\t \n\r#<-.e0\0".getBytes(StandardCharsets.UTF_8);
        for (int seed = 0; seed < 1_500; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            byte[] bytes = seed % 10 == 0
                    ? workbook(random)
                    : write(table(random, 1 + random.nextInt(6)), random).getBytes(StandardCharsets.UTF_8);
            for (int hits = 1 + random.nextInt(seed % 3 == 0 ? 60 : 6); hits > 0; hits--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextInt(8) == 0 ? (byte) random.nextInt() : harm[random.nextInt(harm.length)];
            }
            Path file = Files.write(
                    folder.resolve("t.csv"),
                    random.nextInt(3) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            try {
                Table read = TableReader.read(file);
                assertThat(read.columns()).allMatch(column -> column.size() == read.rows() && read.rows() > 0);
                assertThat(read.names()).doesNotHaveDuplicates();
            } catch (BadInput refused) {
                assertThat(refused).as("seed %d", seed).hasMessageContaining("t.csv");
            }
        }
    }

    private static byte[] workbook(SplittableRandom random) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TableWriter out = TableWriter.forName(Path.of("t.xlsx"), bytes);
        out.row(List.of("a", "b"));
        out.number(random.nextDouble());
        out.text("oak");
        out.endRow();
        out.finish();
        return bytes.toByteArray();
    }
}
