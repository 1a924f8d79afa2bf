package org.halfplane.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.dhatim.fastexcel.XmlEscapeHelper;
import org.halfplane.export.workbook.SheetCells;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Model;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pastes rows into exported workbooks, and has LibreOffice work them all out in one start. */
@Tag("consumers")
class WorkbookExportTest {
    private static final Pattern ROW = Pattern.compile("<row r=\"(\\d+)\"[^>]*>");
    private static final List<Object> ODD =
            List.of("<0.5", "> 8", " 2.5 ", "n.a.", "#DIV/0!", 100.0, "5 to 6", "5%", -999.0, 5000.0);

    @TempDir
    Path folder;

    @Test
    void libreOfficeGivesTheProductsAnswers() throws Exception {
        // Every activation once and every task twice, then no hidden nodes, then every kind of label.
        List<Specimen> specimens = IntStream.of(0, 4, 8, 9, 13, 17, 18, 19, 20, 21)
                .mapToObj(Specimen.all()::get)
                .toList();
        List<String> command = new ArrayList<>(List.of(
                "soffice",
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false"));
        for (int s = 0; s < specimens.size(); s++) {
            Specimen specimen = specimens.get(s);
            command.add(paste(
                    specimen.model(), "m" + s, (row, input) -> row < Specimen.ROWS ? specimen.cell(row, input) : null));
        }
        command.add(paste(
                Specimen.identity(),
                "odd",
                (row, input) -> row < ODD.size() ? ODD.get(row) : row == 999 ? (Object) 7.0 : null));
        ProgramsTest.run(folder, command.toArray(String[]::new));

        for (int s = 0; s < specimens.size(); s++) {
            compare(specimens.get(s), read("m" + s));
        }
        List<CSVRecord> odd = read("odd");
        assertThat(odd.subList(1, 7))
                .extracting(row -> row.get(1))
                .containsExactly("0.25", "8", "2.5", "4", "4", "100");
        assertThat(odd.get(4).get(2)).isEqualTo("x is missing: filled");
        assertThat(odd.get(6).get(2)).isEqualTo("x is outside the training range");
        assertThat(odd.get(10).toList()).endsWith("1000", "x is far outside the training range: held at its fence");
        assertThat(odd.subList(7, 9))
                .allMatch(row -> row.get(1).startsWith("#") && row.get(2).equals("x is not a number"));
        assertThat(List.of(odd.get(9), odd.get(500), odd.get(1000)))
                .extracting(row -> row.get(1))
                .containsExactly("4", "4", "7");
    }

    private static void compare(Specimen specimen, List<CSVRecord> rows) {
        int count = specimen.inputs().size();
        List<String> names = specimen.model().target().names();
        int first = count + (specimen.classifies() ? 1 : 0);
        assertThat(rows.get(0).toList())
                .startsWith(specimen.model().encoding().names().toArray(String[]::new))
                .endsWith("note");
        for (int row = 0; row < Specimen.ROWS; row++) {
            List<String> cells = rows.get(row + 1).toList();
            double[] answers = cells.subList(first, first + names.size()).stream()
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            specimen.assertAnswers(row, answers, names.indexOf(cells.get(count)));
        }
        assertThat(rows.get(Specimen.ROWS + 1).toList()).containsOnly("");
    }

    private String paste(Model model, String name, BiFunction<Integer, Integer, Object> cells) throws IOException {
        Path file = folder.resolve(name + ".xlsx");
        ExportFormat.XLSX.write(model, OutputFile.of(file));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
            Files.writeString(sheet, ROW.matcher(Files.readString(sheet)).replaceAll(tag -> {
                int number = Integer.parseInt(tag.group(1));
                StringBuilder row = new StringBuilder(tag.group());
                for (int i = 0; number > 1 && i < model.encoding().inputs().size(); i++) {
                    row.append(xml(SheetCells.letters(i) + number, cells.apply(number - 2, i)));
                }
                return Matcher.quoteReplacement(row.toString());
            }));
        }
        return file.toString();
    }

    private static String xml(String address, Object cell) {
        if (cell instanceof String text) {
            return "<c r=\"" + address + "\" t=\"inlineStr\"><is><t xml:space=\"preserve\">"
                    + XmlEscapeHelper.escape(text.replaceAll("(?i)_(x0041_)", "_x005F_$1")) + "</t></is></c>";
        }
        return cell == null ? "" : "<c r=\"" + address + "\"><v>" + cell + "</v></c>";
    }

    private List<CSVRecord> read(String name) throws IOException {
        try (CSVParser rows = CSVFormat.RFC4180.parse(Files.newBufferedReader(folder.resolve(name + ".csv")))) {
            return rows.getRecords();
        }
    }
}
