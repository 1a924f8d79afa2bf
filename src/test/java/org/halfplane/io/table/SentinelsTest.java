package org.halfplane.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.halfplane.data.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which numbers the reader takes for "no value", which it doubts, and which it leaves alone. */
class SentinelsTest {
    enum Reading {
        MISSING,
        REMARKED,
        NUMBER
    }

    /** The other values are a list, or a range such as 0..5, which stands for 60 evenly spaced ones. */
    @ParameterizedTest
    @CsvSource({
        "-999, 140, 9..1190, MISSING",
        "-999, 140, -18..17, MISSING",
        "-999, 1, 0..30, MISSING",
        "-999, 9, -120..-40, MISSING",
        "-99, 9, -25..30, MISSING",
        "-9999.99, 9, -400..3000, MISSING",
        "-99.99, 9, 313..420, MISSING",
        "1e30, 1, 0..5, MISSING",
        "9999, 9, 0..300, MISSING",
        "999, 9, 18..90, MISSING",
        "999.9, 9, 0..30, MISSING",
        "99, 9, 1 2 3 4 5, MISSING",
        "-200, 140, 0..12, MISSING",
        "-200, 140, 2..340, REMARKED",
        "-200, 9, -17..440, REMARKED",
        "-100, 30, 80..150, REMARKED",
        "-99, 9, -70..-45, REMARKED",
        "-1, 9, 0..40, REMARKED",
        "-9, 9, 1 2 3 4, REMARKED",
        "99999, 9, 0..20000, REMARKED",
        "99.99, 9, 1..6, REMARKED",
        "999, 9, 10 15 25, REMARKED",
        "99.99, 30, 4.99 9.99 14.99 19.99, NUMBER",
        "-99.99, 30, 4.99 9.99 14.99 19.99, NUMBER",
        "999, 30, 9 19 29, NUMBER",
        "99999, 9, 0..98000, NUMBER",
        "9999, 1, 0..10, NUMBER",
        "-9, 9, -8..25, NUMBER",
        "-1, 30, 0 1, NUMBER",
        "-100, 9, -99..250, NUMBER",
    })
    void judgesAnExtremeValueByTheRestOfItsColumn(String value, int times, String others, Reading reading) {
        List<String> cells = new ArrayList<>(Collections.nCopies(times, value));
        cells.addAll(values(others));
        Table table = TableReader.parse("t.csv", "x,y\n" + String.join(",0.5\n", cells) + ",0.5\n");
        assertThat(table.column("x").isMissing(0)).isEqualTo(reading == Reading.MISSING);
        assertThat(IntStream.range(times, cells.size())).noneMatch(table.column("x")::isMissing);
        assertThat(table.notes()).hasSize(reading == Reading.NUMBER ? 0 : 1);
        if (reading == Reading.REMARKED) {
            assertThat(table.notes().get(0)).contains(ReadingRemedy.MISSING_VALUE.words() + " " + value);
        }
    }

    @Test
    void aCodeThatIsCertainInOneColumnIsMissingWhereElseItStandsApart() {
        StringBuilder text = new StringBuilder("CO,NO2,balance\n-200,-200,-200\n-200,5,-200\n");
        for (int row = 0; row < 60; row++) {
            text.append(row / 10.0 + "," + 7 * row + "," + (11 * row - 190) + "\n");
        }
        assertThat(TableReader.parse("t.csv", text.toString()).columns())
                .extracting(column -> column.isMissing(0))
                .containsExactly(true, true, false);
    }

    private static List<String> values(String others) {
        String[] ends = others.split("\\.\\.", -1);
        if (ends.length == 1) {
            return List.of((others + " " + others).split(" ", -1));
        }
        double low = Double.parseDouble(ends[0]);
        double step = (Double.parseDouble(ends[1]) - low) / 59;
        return IntStream.range(0, 60)
                .mapToObj(i -> String.format(Locale.ROOT, "%.2f", low + i * step))
                .toList();
    }
}
