package org.halfplane.io.table.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.halfplane.text.WrittenNumber;

/** The columns of space-aligned text. They place the cells of a line that has an empty cell or a label of two words. */
final class FixedWidthColumns {
    static final FixedWidthColumns NONE = new FixedWidthColumns(List.of());

    private static final int WIDEST_LINE = 1 << 16;
    private static final Pattern ONLY_NUMBERS = Pattern.compile("\\s*+[-+.\\d][-+.,\\deEdD\\s]*+");

    /** A range of character positions in a line. */
    private record Span(int from, int to) {
        static final Span EMPTY = new Span(0, 0);

        /** How many positions the two share; minus the distance if they are apart. */
        int overlap(Span other) {
            return Math.min(to, other.to) - Math.max(from, other.from);
        }
    }

    /** Empty if the lines are not aligned. */
    private final List<Span> columns;

    private FixedWidthColumns(List<Span> columns) {
        this.columns = columns;
    }

    /** Finds the columns from the lines that hold numbers, since names and titles often overhang their columns. */
    static FixedWidthColumns of(List<String> lines) {
        List<String> data = lines.stream()
                .filter(line -> line.length() < WIDEST_LINE && !line.startsWith("#"))
                .toList();
        long most =
                data.stream().mapToLong(FixedWidthColumns::countNumbers).max().orElse(0);
        data = data.stream().filter(line -> 2 * countNumbers(line) > most).toList();
        BitSet occupied = new BitSet();
        data.forEach(line -> words(line).forEach(word -> occupied.set(word.from, word.to)));
        List<Span> columns = new ArrayList<>();
        for (int from = occupied.nextSetBit(0); from >= 0; from = occupied.nextSetBit(occupied.nextClearBit(from))) {
            columns.add(new Span(from, occupied.nextClearBit(from)));
        }
        FixedWidthColumns found = new FixedWidthColumns(columns);
        boolean padded = data.stream().anyMatch(line -> line.contains("  "));
        return padded && data.size() > 1 && data.stream().allMatch(found::keepsNumbersApart) ? found : NONE;
    }

    private static long countNumbers(String line) {
        return NONE.cells(line).stream()
                .filter(word -> WrittenNumber.of(word) != null)
                .count();
    }

    /** A label such as "Site 7" may hold one number, but two in a cell mean that the columns are wrong. */
    private boolean keepsNumbersApart(String line) {
        return cells(line).stream()
                .allMatch(cell -> !cell.contains(" ") || (countNumbers(cell) < 2 && !cell.contains("  ")));
    }

    List<String> cells(String line) {
        return cellSpans(line).stream()
                .map(cell -> line.substring(cell.from, cell.to))
                .toList();
    }

    /** Puts each word in the column that it overlaps most. */
    private List<Span> cellSpans(String line) {
        List<Span> words = words(line);
        if (columns.isEmpty() || words.isEmpty() || line.startsWith("#")) {
            return words;
        }
        List<Span> cells = new ArrayList<>(Collections.nCopies(columns.size(), Span.EMPTY));
        int column = 0;
        for (Span word : words) {
            while (column + 1 < columns.size()
                    && word.overlap(columns.get(column + 1)) > word.overlap(columns.get(column))) {
                column++;
            }
            Span earlier = cells.get(column);
            if (earlier.to > 0 && words.size() == columns.size() && !Character.isLetter(line.charAt(earlier.from))) {
                return words;
            }
            cells.set(column, earlier.to > 0 ? new Span(earlier.from, word.to) : word);
        }
        if (words.stream().anyMatch(word -> WrittenNumber.of(line.substring(word.from, word.to)) != null)) {
            return cells;
        }
        // Names overhang their columns, so take them in order if there is exactly one for each column.
        List<Span> phrases = phrases(words);
        return words.size() == columns.size() ? words : phrases.size() == columns.size() ? phrases : cells;
    }

    /** Joins the words that are only one blank apart. */
    private static List<Span> phrases(List<Span> words) {
        List<Span> phrases = new ArrayList<>();
        for (Span word : words) {
            int last = phrases.size() - 1;
            boolean continues = last >= 0 && word.from - phrases.get(last).to <= 1;
            phrases.add(continues ? new Span(phrases.remove(last).from, word.to) : word);
        }
        return phrases;
    }

    /** The runs of characters between blanks. A quoted phrase is one word, without its quotation marks. */
    private static List<Span> words(String line) {
        List<Span> words = new ArrayList<>();
        for (int at = 0; at < line.length() && !startsCommentAfterNumbers(line, at); at++) {
            if (line.charAt(at) > ' ') {
                boolean quoted = line.charAt(at) == '"';
                int start = quoted ? ++at : at;
                while (at < line.length() && (quoted ? !isClosingQuote(line, at) : line.charAt(at) > ' ')) {
                    at++;
                }
                words.add(new Span(start, at));
            }
        }
        return words;
    }

    private static boolean startsCommentAfterNumbers(String line, int at) {
        return line.startsWith("# ", at)
                && ONLY_NUMBERS.matcher(line).region(0, at).matches();
    }

    private static boolean isClosingQuote(String line, int at) {
        return line.charAt(at) == '"' && (at + 1 == line.length() || line.charAt(at + 1) <= ' ');
    }
}
