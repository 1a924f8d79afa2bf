package org.halfplane.io.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class TableWriterTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Test
    void csvGuardsFormulasAndLeavesNumbersAlone() throws IOException {
        TableWriter csv = TableWriter.forName(Path.of("a.csv"), bytes);
        csv.row(List.of("=1+1", "@SUM(A1)", "-2+3", "\t=1", "+A1"));
        csv.row(List.of("-2.5", "+1e-3", "-1,5", "-", "a\"é\n"));
        for (double value : new double[] {-3, 0.1 + 0.2, Double.NaN, 1e-18, 2e23}) {
            csv.number(value);
        }
        csv.endRow();
        csv.finish();
        assertThat(bytes.toString(StandardCharsets.UTF_8)).isEqualTo("""
                '=1+1,'@SUM(A1),'-2+3,'\t=1,'+A1
                -2.5,+1e-3,"-1,5",-,"a""é
                "
                -3,0.30000000000000004,,1.0E-18,2.0E23
                """);
        assertThat(csv.notes()).singleElement().asString().startsWith("5 cells");
    }

    @Test
    void aWorkbookKeepsTextExactAndEveryRow() throws IOException {
        List<String> texts = List.of("=1+1", " padded ", "a<b & \"c\"", "two\nlines", "007", "温度 😀");
        TableWriter book = TableWriter.forName(Path.of("a.XLSX"), bytes);
        book.row(texts);
        for (int row = 1; row <= 600; row++) {
            book.number(row / 7.0);
            book.endRow();
        }
        book.finish();
        try (ReadableWorkbook read = new ReadableWorkbook(new ByteArrayInputStream(bytes.toByteArray()))) {
            List<Row> rows = read.getFirstSheet().read();
            assertThat(rows.get(0).stream().map(Cell::getText)).isEqualTo(texts);
            assertThat(rows.get(0).stream().map(Cell::getType)).containsOnly(CellType.STRING);
            assertThat(rows).hasSize(601);
            for (int row = 1; row <= 600; row++) {
                assertThat(rows.get(row).getCell(0).asNumber().doubleValue()).isEqualTo(row / 7.0);
            }
        }
    }
}
