package org.halfplane.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.io.table.TableSource;
import org.halfplane.text.DecimalMark;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that reads a table. */
final class ReadingOptions {
    @Option(names = "--sheet", paramLabel = "NAME", description = "The workbook's sheet (default: the first table).")
    private @Nullable String sheet;

    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            converter = Separator.class,
            description = "One character, or comma, semicolon, tab or space (default: detected).")
    private @Nullable Character separator;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The decimal mark (default: detected).")
    private @Nullable DecimalMark decimal;

    @Option(
            names = "--header-line",
            paramLabel = "N",
            description = "The line that holds the column names; 0 if none does (default: detected).")
    private @Nullable Integer headerLine;

    @Option(names = "--missing", paramLabel = "TEXT", description = "A word or number that means missing. Repeatable.")
    private List<String> missing = new ArrayList<>();

    @Option(names = "--keep-sentinels", description = "Take a repeated -999 or the like as a number.")
    private boolean keepSentinels;

    @Option(
            names = "--censored",
            paramLabel = "half|limit|missing",
            description = "What <0.5 and >100 become (default: half a lower limit, an upper limit itself).")
    private Censored censored = Censored.HALF;

    @Option(names = "--as-number", paramLabel = "COL", description = "Read a column as numbers. Repeatable.")
    private List<String> numbers = new ArrayList<>();

    @Option(names = "--as-text", paramLabel = "COL", description = "Read a column as text. Repeatable.")
    private List<String> labels = new ArrayList<>();

    ReadOptions options() {
        return new ReadOptions(
                sheet, separator, decimal, headerLine, missing, !keepSentinels, censored, numbers, labels);
    }

    TableSource read(Path file) {
        return TableSource.read(file, options(), Progress.NONE);
    }

    /** Rewords a message from the table reader to name the flag that it recommends. */
    static String withFlags(String message) {
        String reworded = message;
        for (ReadingRemedy remedy : ReadingRemedy.values()) {
            String flag = switch (remedy) {
                case LAYOUT -> "give --separator or --header-line";
                case DECIMAL_MARK -> "Give the decimal mark: --decimal point or --decimal comma";
                case KEEP_SENTINELS -> "--keep-sentinels";
                case AS_TEXT -> "--as-text";
                case MISSING_VALUE -> "--missing";
            };
            reworded = reworded.replace(remedy.words(), flag);
        }
        return reworded;
    }

    static final class Separator implements ITypeConverter<Character> {
        @Override
        public Character convert(String value) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "comma" -> ',';
                case "semicolon" -> ';';
                case "tab", "\\t" -> '\t';
                case "space" -> ' ';
                default -> {
                    if (value.length() != 1) {
                        throw new TypeConversionException("give one character, or comma, semicolon, tab or space");
                    }
                    yield value.charAt(0);
                }
            };
        }
    }
}
