package org.halfplane.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.data.Column;
import org.halfplane.data.Limits;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.text.BadInput;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people save them, each beside the table that it means. A bar is a line end. */
class TableReaderTest {
    @TempDir
    Path folder;

    private static Table read(String text) {
        return read(text, options -> {});
    }

    private static Table read(String text, Consumer<ReadOptions.Draft> change) {
        return TableReader.parse("t.csv", text.replace('|', '\n'), ReadOptions.AUTO.with(change), Progress.NONE)
                .table();
    }

    /** "x=[1, 2] name=<a, b>": numbers in square brackets and labels in angled ones. */
    static String show(Table table) {
        return table.columns().stream()
                .map(column -> {
                    String cells = IntStream.range(0, column.size())
                            .mapToObj(row -> column.isMissing(row)
                                    ? "_"
                                    : column instanceof NumberColumn numbers
                                            ? Formats.exact(numbers.value(row))
                                            : column.text(row))
                            .collect(Collectors.joining(" "));
                    return Column.title(column.name(), column.unit())
                            + (column instanceof NumberColumn ? "=[" + cells + "]" : "=<" + cells + ">");
                })
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '¬',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "Zn;Mn|28,7;1200 => Zn=[28.7] Mn=[1200]",
                "1,5;2,5|3,5;4,5 => col1=[1.5 3.5] col2=[2.5 4.5]",
                "x|1,5|2,25 => x=[1.5 2.25]",
                "x,y|1,5|2,25 => x=[1 2] y=[5 25]",
                "Mn ppm|12|14 => Mn ppm=[12 14]",
                "sep=;|a;b|1;2 => a=[1] b=[2]",
                "sep=,|a,b|1,2 => a=[1] b=[2]",
                "a\tb|1 234,5\tx y|7,5\tz => a=[1234.5 7.5] b=<x y z>",
                "a, b|1, \"p, q\"|2, r => a=[1 2] b=<p, q r>",
                "tags,x|a;b,1|c;d,2 => tags=<a;b c;d> x=[1 2]",
                "a;b|21.558;1|2.923.369;2|461.748(1);3 => a=[21558 2923369 461748] b=[1 2 3]",
                "a,b|\"1,234\",0.5|950,1.5 => a=[1234 950] b=[0.5 1.5]",
                "a,b|1.234,1|2.345,2|3.456,3|\"1,5\",4 => a=[1.234 2.345 3.456 1.5] b=[1 2 3 4]",
                "a,b|1.5E-03,−2|1.0D+02,+.5|2×10^3,１２ => a=[0.0015 100 2000] b=[-2 0.5 12]",
                "a,b|12 mm,5%|14 mm,7.5% => a (mm)=[12 14] b (%)=[5 7.5]",
                "a,b|12 mm,1|14 mm,2|3 cm,3 => a (mm)=[12 14 _] b=[1 2 3]",
                "a,b|12,1|<5,2|n.a.,3|>10000,4|<LOD,5 => a=[12 2.5 _ 10000 _] b=[1 2 3 4 5]",
                "a,b|<1H OCEAN,1|INLAND,2 => a=<<1H OCEAN INLAND> b=[1 2]",
                "a,b|<=50K,1|>50K,2 => a=<<=50K >50K> b=[1 2]",
                "a,b|NA,1|?,2|#DIV/0!,3|inf,4|7,5 => a=[_ _ _ _ 7] b=[1 2 3 4 5]",
                "a,b|#N/A,1|7,5 => a=[_ 7] b=[1 5]",
                "a,b|None,1|NA,2|Mild,3|Na,4 => a=<None _ Mild Na> b=[1 2 3 4]",
                "a,b|EU,1|NA,2|AS,3 => a=<EU NA AS> b=[1 2 3]",
                "a,b|+,1|-,2 => a=<+ -> b=[1 2]",
                "a,b|01,1|02,2|10,3 => a=<01 02 10> b=[1 2 3]",
                "a,b|Red Sea,1|red  sea,2|Red Sea,3 => a=<Red Sea Red Sea Red Sea> b=[1 2 3]",
                "a,b|1.5,1|oops,2|2.5,3|3.5,4 => a=[1.5 _ 2.5 3.5] b=[1 2 3 4]",
                "a,b|-999,1|2,2|-999,3|5,4 => a=[_ 2 _ 5] b=[1 2 3 4]",
                "a,b|99,999|100,950|99,999|100,800 => a=[99 100 99 100] b=[999 950 999 800]",
                "Soil survey||a,b|1,2 => a=[1] b=[2]",
                "Soil survey,,|,,|a,b,c|1,2,3 => a=[1] b=[2] c=[3]",
                "Exported,2024-01-31|Rows,2||a,b|1,2|3,4 => a=[1 3] b=[2 4]",
                "Instrument,XRF|Rows,2|a,b,c,d|1,2,3,9|3,4,5,8 => a=[1 3] b=[2 4] c=[3 5] d=[9 8]",
                "Size,,Mass,|a,b,c,d|1,2,3,9 => a=[1] b=[2] c=[3] d=[9]",
                "Size,Size,Mass|a,b,c|1,2,9 => a=[1] b=[2] c=[9]",
                "# made by hand|a,b|1,2|# pause|3,4 => a=[1 3] b=[2 4]",
                "% from a script|% a b|1.5 2|3 4 => a=[1.5 3] b=[2 4]",
                "a,b|12.5 ± 0.3,1|13±1,2 => a=[12.5 13] b=[1 2]",
                "# a b|1 2|3 4 => a=[1 3] b=[2 4]",
                "#,b|1,2|3,4 => #=[1 3] b=[2 4]",
                "id,b|#1,2|#2,4 => id=<#1 #2> b=[2 4]",
                "id,Mn,Zn|,ppm,[%]|LOD,5,0.1|s1,20,2 => id=<s1> Mn (ppm)=[20] Zn (%)=[2]",
                "a,a,,b,|1,2,3,4, => a=[1] a_2=[2] col3=[3] b=[4]",
                "a,b|1,2,|3,4, => a=[1 3] b=[2 4]",
                "\"a\" \"b c\"|\"1\" 5 6|\"2\" 7 8 => col1=[1 2] a=[5 7] b c=[6 8]",
                "name,2019,2020|p,1,7|q,3,4 => name=<p q> 2019=[1 3] 2020=[7 4]",
                "0,1,2|5,3,4|6,9,1 => 0=[5 6] 1=[3 9] 2=[4 1]",
                "1,2,3|4,5,6 => col1=[1 4] col2=[2 5] col3=[3 6]",
                "a,b|p,q|r,s => a=<p r> b=<q s>",
                "a,b|1,2|,|a,b|3,4|,|, => a=[1 3] b=[2 4]",
                "s,a|p,1|q,2|Total,3 => s=<p q> a=[1 2]",
                "s,a|p,1|q,2||Mean,1.5|SD,0.7|Source: a survey, 2013 => s=<p q> a=[1 2]",
                "s,a|Average,1|Good,2|Average,3 => s=<Average Good Average> a=[1 2 3]",
                "s,a|Ann,1|Bo,2|Max,3 => s=<Ann Bo Max> a=[1 2 3]",
                "s,a,b|p1,1,2|p2,, => s=<p1 p2> a=[1 _] b=[2 _]",
                "a;b|1,5;2|2,125;2|3;2|4;2|5;2|15,625;10 => a=[1.5 2.125 3 4 5] b=[2 2 2 2 2]",
                "a,b|1,2|2,2|3,2|4,2|5,2|15,10 => a=[1 2 3 4 5] b=[2 2 2 2 2]",
                "site       Mn (ppm)   Zn|NEAR BAY        120  1.5|INLAND               2.5|ISLAND           90  3.5 => site=<NEAR BAY INLAND ISLAND> Mn (ppm)=[120 _ 90] Zn=[1.5 2.5 3.5]",
                ",Method,M2,M2|,Analyte,Mo,Cu|,Unit,PPM,PPM|,MDL,0.1,0.1|Sample,Type,,|A1,Rock,4,7|A2,Soil,5,9 => Sample=<A1 A2> Type=<Rock Soil> Mo (PPM)=[4 5] Cu (PPM)=[7 9]",
                "Analyte Symbol,Au,Cu|Unit Symbol,ppb,ppm|Lower Limit,5,1|Method Code,FA,ICP|A1,40,7|A2,50,9 => Analyte Symbol=<A1 A2> Au (ppb)=[40 50] Cu (ppm)=[7 9]",
                "id,Au,Cu|Detection limit (ppm),5,1|A1,40,7 => id=<A1> Au=[40] Cu=[7]",
                ",Au,Cu|,ppb,ppm|A1,,|A2,50,9 => col1=<A1 A2> Au (ppb)=[_ 50] Cu (ppm)=[_ 9]",
                "@relation r|@attribute 'a b' numeric|@ATTRIBUTE c {p,q}|@data|1,p|?,q|3,p => a b=[1 _ 3] c=<p q p>",
                "~V|WRAP. NO : x|~W|STRT.M 10.5 : top|~C|DEPT.M : d|GR  .API : g|RHOB. : r|~A|10.5 7 2.5|11 9 2.25 => DEPT (M)=[10.5 11] GR (API)=[7 9] RHOB=[2.5 2.25]",
                "Survey|3|East|North|Cu grade|1 7 2.5|4 3 1.5|5 9 0.5 => East=[1 4 5] North=[7 3 9] Cu grade=[2.5 1.5 0.5]",
                "pt/F:eta:q/I|1.5 7 1|2.5 3 -1 => pt=[1.5 2.5] eta=[7 3] q=[1 -1]",
                "*************|* pt  * eta *|*************|* 1.5 *   7 *|* 2.5 *   3 *|************* => pt=[1.5 2.5] eta=[7 3]",
                "x y|1 2|3 4 # bad run 7|5 6 => x=[1 3 5] y=[2 4 6]",
                "a,b|--:,:-:|1,2 => a=[1] b=[2]",
                "```csv|a,b|1,2|``` => a=[1] b=[2]",
                "a,b|5\" pipe,1|\"two|lines\",2 => a=<5\" pipe two lines> b=[1 2]",
            })
    void readsWhatWasMeant(String text, String meant) {
        assertThat(show(read(text))).isEqualTo(meant);
    }

    @Test
    void pointsOutALimitWrittenAsANegative() {
        String text = "Au\n-5\n7\n12\n-5\n40\n5\n9\n81\n6\n33\n18\n25\n";
        assertThat(TableReader.parse("t.csv", text, ReadOptions.AUTO, Progress.NONE)
                        .table()
                        .notes())
                .anyMatch(note -> note.contains("may stand for <5") && note.endsWith("2 cells in Au."));
        assertThat(TableReader.parse("t.csv", text + "-3\n", ReadOptions.AUTO, Progress.NONE)
                        .table()
                        .notes())
                .isEmpty();
    }

    @Test
    void refusesAWrappedWellLog() {
        assertThatThrownBy(() -> read("~V|WRAP. YES : x|~C|DEPT.M : d|GR.API : g|RHOB. : r|~A|10.5|7 2.5|11|9 2.25"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("wrapped LAS");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '~',
            value = {
                "a;b|1.234;5 => could be 1.234 or 1234. Give the decimal mark",
                "a,b|\"1,234\",5 => line 2 of t.csv, could be 1234 or 1.234",
                "a\tb|1.234\t5|950\t1|2.100\t1|3.111\t2|4.222\t2 => could be 1.234 or 1234",
                "a,b|1,5,2,5|3,5,4,5 => has 2 names on line 1 but 4 cells on line 2",
                "a,b|1,p|2,Smith, J|3,q => Line 3 of t.csv has 3 cells where the table has 2 columns",
                "a,b|1,\"p|2,q|3,r => Line 2 of t.csv opens a quotation mark",
                "a,b|1,\"p|2,q|3,\"r\" => Line 2 of t.csv opens a quotation mark",
                "a b c|1 2 3|4 5|6 7 8 => Write NA for an empty cell",
                "a,b => has names but no rows",
                "|| => is empty",
            })
    void refusesWhatIsAmbiguousOrBroken(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void obeysTheOverrides() {
        assertThat(show(read("a;b|1.234;5", o -> o.decimal = DecimalMark.COMMA)))
                .isEqualTo("a=[1234] b=[5]");
        assertThat(show(read("a;b|1.234;5", o -> o.decimal = DecimalMark.POINT)))
                .isEqualTo("a=[1.234] b=[5]");
        assertThat(show(read("a:b|1:5", o -> o.separator = ':'))).isEqualTo("a=[1] b=[5]");
        assertThat(show(read("7,3|1,5", o -> o.headerLine = 1))).isEqualTo("7=[1] 3=[5]");
        assertThat(show(read("p,q|r,s", o -> o.headerLine = 0))).isEqualTo("col1=<p r> col2=<q s>");
        assertThat(show(read("a,b|-1,ins|2,p", o -> o.missing = List.of("-1", "INS"))))
                .isEqualTo("a=[_ 2] b=<_ p>");
        assertThat(show(read("a|-999|2|-999|3", o -> o.sentinels = false))).isEqualTo("a=[-999 2 -999 3]");
        assertThat(show(read("a|<4|2|>8", o -> o.censored = Censored.LIMIT))).isEqualTo("a=[4 2 8]");
        assertThat(show(read("a|<4|2|>8", o -> o.censored = Censored.MISSING))).isEqualTo("a=[_ 2 _]");
        assertThat(show(read("a,b|005,1.0|090,2.0", o -> {
                    o.numbers = List.of("A");
                    o.labels = List.of("b");
                })))
                .isEqualTo("a=[5 90] b=<1.0 2.0>");
    }

    @Test
    void saysWhatItDid() {
        assertThat(read("Title|a,b|12,p|<5,P|oops,p|>100,q|<LOD,q|7,q|Total,").notes())
                .containsExactly(
                        "Left out 1 line above the table: “Title”.",
                        "Left out below the table, as totals or notes, 1 line: line 9 “Total”.",
                        "Missing: 1 cell like <LOD, with no limit given, in a.",
                        "a: not a number, so missing, “oops” on line 5.",
                        "b: taken as spellings of one label, “P” as “p” (setting the column's kind to text keeps upper and lower case apart).",
                        "Below a limit, like <0.5, and taken as half the limit: 1 cell in a.",
                        "Above a limit, like >100, and taken as the limit: 1 cell in a.");
    }

    @Test
    void noMessageNamesACommandLineFlag() {
        assertThat(read("a|-999|2|-999|3").notes())
                .singleElement()
                .asString()
                .contains(ReadingRemedy.KEEP_SENTINELS.words())
                .doesNotContain("--");
        for (String text : List.of("a;b|1.234;5", "a,b|1,5,2,5|3,5,4,5", "a b c|1 2 3|4 5|6 7 8")) {
            assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageNotContaining("--");
        }
    }

    @Test
    void aQuotedCellIsNeverCutBetweenBlocks() {
        Table table = read("a,b\r\n" + "1.5,\"p\r\nq\r\nr\"\r\n".repeat(100_000));
        assertThat(table.rows()).isEqualTo(100_000);
        assertThat(table.column("b").asLabels().labels()).containsExactly("p q r");
    }

    @Test
    void aMostlyEmptyColumnIsNumeric() {
        assertThat(read("a,b|" + ",1|".repeat(97) + "0.5,1|1.5,1|0.5,1").column("a"))
                .isInstanceOf(NumberColumn.class);
    }

    @Test
    void theEndOfALongFileOverrulesItsStart() {
        Table table =
                read("a;b;c|" + "1.234;7;0\n".repeat(120_000) + "1.234.567;x;0\n".repeat(60_000) + "Source: a survey|");
        assertThat(table.rows()).isEqualTo(180_000);
        assertThat(table.column("a").asNumbers().value(0)).isEqualTo(1234);
        assertThat(table.column("b").asLabels().labels()).containsExactly("7", "x");
    }

    @Test
    void refusesInputPastALimit() {
        assertThatThrownBy(() -> read("1,".repeat(Limits.COLUMNS) + "1|")).hasMessageContaining("limit of 10,000");
        assertThatThrownBy(() -> read("a,b|1," + "x".repeat(3 << 20))).hasMessageContaining("limit of 1 MB");
        assertThatThrownBy(() -> read("a,b|1,\"" + "x\n".repeat(3 << 20))).hasMessageContaining("limit of 1 MB");
        assertThatThrownBy(() -> read("a|" + "1\n".repeat(Limits.ROWS + 1)))
                .hasMessageContaining("limit of 10,000,000");
    }

    @Test
    void aReadCanBeCancelled() {
        Progress cancelled = new Progress() {
            @Override
            public void check() {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> TableReader.parse("t", "1,2\n".repeat(500_000), ReadOptions.AUTO, cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void readsWhatAWesternSpreadsheetSaves() throws IOException {
        Path file = Files.writeString(
                folder.resolve("t.csv"),
                "Pb (µg/g);Temp °C;Größe\n1\u00a0234;2,5;groß\n",
                Charset.forName("windows-1252"));
        assertThat(show(TableReader.read(file))).isEqualTo("Pb (µg/g)=[1234] Temp °C=[2.5] Größe=<groß>");
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        assertThatThrownBy(() -> TableReader.read(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> TableReader.read(folder.resolve("no.csv"))).hasMessageContaining("does not exist");
        Path empty = Files.createFile(folder.resolve("empty.csv"));
        assertThatThrownBy(() -> TableReader.read(empty)).hasMessage("empty.csv is empty.");
    }

    @Test
    void readsAWorkbooksFirstTableOrTheSheetNamed() throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "About these data");
            Worksheet data = book.newWorksheet("Data");
            data.value(0, 1, "Assays");
            List<String> names = List.of("Mn", "day", "ok");
            for (int c = 0; c < 3; c++) {
                data.value(2, c + 1, names.get(c));
            }
            for (int row = 3; row < 6; row++) {
                data.value(row, 2, LocalDate.of(2024, 1, row));
                data.style(row, 2).format("dd/mm/yyyy").set();
                data.value(row, 3, row == 3);
            }
            data.value(3, 1, 1.234);
            data.value(4, 1, "<0,5");
            data.value(5, 1, 950);
            Worksheet more = book.newWorksheet("More");
            more.value(0, 0, "x");
            more.value(1, 0, 7);
        }
        assertThat(show(TableReader.read(file)))
                .isEqualTo("Mn=[1.234 0.25 950] day=<2024-01-03 2024-01-04 2024-01-05> ok=<TRUE FALSE FALSE>");
        assertThat(show(TableSource.read(file, ReadOptions.AUTO.with(o -> o.sheet = "more"), Progress.NONE)
                        .table()))
                .isEqualTo("x=[7]");
        assertThatThrownBy(() -> TableSource.read(file, ReadOptions.AUTO.with(o -> o.sheet = "Less"), Progress.NONE))
                .hasMessageContaining("It has Cover, Data and More");
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> TableReader.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is damaged");
    }
}
