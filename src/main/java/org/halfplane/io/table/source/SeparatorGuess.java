package org.halfplane.io.table.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.text.BadInput;
import org.halfplane.text.WrittenNumber;
import org.jspecify.annotations.Nullable;

/** Finds the separator: the one that makes the most lines equally wide and leaves their numbers whole. */
public final class SeparatorGuess {
    /** Excel's first line "sep=;", which names the separator. */
    private static final Pattern DECLARATION =
            Pattern.compile("\\uFEFF?\"?sep=(.)\"?[,;\\t ]*", Pattern.CASE_INSENSITIVE);

    /** In order of preference. */
    private static final String USUAL_SEPARATORS = "\t;,| ";

    /** A line of a table that is framed in asterisks, as ROOT prints a tree. */
    private static final Pattern ASTERISK_FRAME = Pattern.compile("\\*[ *].*[ *]\\*\\s*");

    private static final int SAMPLE_LINES = 400;
    private static final int SAMPLE_CHARS = 1 << 15;

    private SeparatorGuess() {}

    /** Whether this is the "sep=" line. Splitting it may have taken off the separator that it names. */
    public static boolean isDeclaration(SourceRecord record) {
        String cell = record.cell(0);
        return record.line() == 1
                && DECLARATION
                        .matcher(cell.length() == "sep=".length() ? cell + "," : cell)
                        .matches();
    }

    static TextDialect choose(String file, String start, @Nullable Character chosen) {
        List<String> lines = sample(start);
        String opening = start.substring(0, Math.min(start.length(), 4096));
        if (opening.chars().filter(c -> c < '\t').count() * 20 > opening.length() + 40) {
            throw new BadInput(file + " is not a text table or an .xlsx workbook. Save it as CSV UTF-8 or .xlsx.");
        }
        Matcher declared = DECLARATION.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (chosen != null) {
            return dialect(file, chosen, lines);
        } else if (declared.matches() && !declared.group(1).equals("\"")) {
            return dialect(file, declared.group(1).charAt(0), lines);
        }
        if (lines.stream().filter(ASTERISK_FRAME.asMatchPredicate()).count() * 2 > lines.size()) {
            return dialect(file, '*', lines);
        }
        // A semicolon is the fallback, because it leaves the decimal commas in a single column alone.
        TextDialect best = dialect(file, ';', lines);
        if (isOneColumn(lines)) {
            return best;
        }
        double bestScore = 0;
        for (char separator : USUAL_SEPARATORS.toCharArray()) {
            if (lines.stream().anyMatch(line -> line.indexOf(separator) >= 0)) {
                TextDialect dialect = dialect(file, separator, lines);
                double score = score(dialect, lines) * (separator == ' ' ? 0.8 : 1);
                if (score > bestScore) {
                    best = dialect;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    private static List<String> sample(String start) {
        List<String> lines = new ArrayList<>();
        Iterator<String> all = start.lines().iterator();
        for (int chars = 0;
                all.hasNext() && lines.size() < SAMPLE_LINES && (chars < SAMPLE_CHARS || lines.size() < 8); ) {
            String line = all.next();
            if (!line.isBlank() && (!line.startsWith("# ") || !all.hasNext())) {
                lines.add(line.substring(0, Math.min(line.length(), SAMPLE_CHARS * 4)));
                chars += line.length();
            }
        }
        return lines;
    }

    private static TextDialect dialect(String file, char separator, List<String> lines) {
        return new TextDialect(
                file, separator, separator == ' ' ? FixedWidthColumns.of(lines) : FixedWidthColumns.NONE);
    }

    /** Whether the lines are one name above numbers, even though the name has a blank or the numbers have commas. */
    private static boolean isOneColumn(List<String> lines) {
        if (lines.isEmpty() || hasSeparator(lines.get(0))) {
            return false;
        }
        List<String> words = lines.stream()
                .filter(line -> CellKind.of(line.strip()) == CellKind.WORD)
                .toList();
        List<String> numbers = lines.stream()
                .filter(line -> WrittenNumber.of(line.strip()) != null)
                .toList();
        return !words.isEmpty()
                && numbers.size() >= words.size()
                && words.get(0).equals(lines.get(0))
                && words.stream().noneMatch(SeparatorGuess::hasSeparator)
                && (!words.get(0).strip().contains(" ") || numbers.stream().anyMatch(line -> !line.contains(" ")));
    }

    private static boolean hasSeparator(String line) {
        return line.chars().anyMatch(c -> c != ' ' && USUAL_SEPARATORS.indexOf(c) >= 0);
    }

    /** The weight of the lines of the best width. Numbers, and a line of names of that width, add to it. */
    private static double score(TextDialect dialect, List<String> lines) {
        Map<Integer, Double> scoreByWidth = new HashMap<>();
        Set<Integer> headerWidths = new HashSet<>();
        for (SourceRecord record : dialect.split(String.join("\n", lines), 1)) {
            List<String> cells = record.cells();
            if (cells.size() > 1) {
                double numberChars = 0;
                double allChars = 0;
                for (String cell : cells) {
                    allChars += cell.length() + 1;
                    numberChars += WrittenNumber.of(cell) == null ? 0 : cell.length() + 1;
                }
                // Lines of words count for less, so that a long preamble cannot outvote the table.
                scoreByWidth.merge(
                        cells.size(), (0.5 + numberChars / allChars) * (numberChars > 0 ? 1 : 0.3), Double::sum);
                if (numberChars == 0) {
                    headerWidths.add(cells.size());
                }
            }
        }
        return scoreByWidth.entrySet().stream()
                .mapToDouble(entry -> entry.getValue() * (headerWidths.contains(entry.getKey()) ? 1.3 : 1))
                .max()
                .orElse(0);
    }
}
