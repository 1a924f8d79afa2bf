package org.halfplane.io.table.source;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.halfplane.text.WrittenNumber;

/** The columns of space-aligned text, by which a line with an empty cell or a label of two words is still placed. */
final class FixedWidthColumns {
    static final FixedWidthColumns NONE = new FixedWidthColumns(new int[0]);

    private static final int WIDEST_LINE = 1 << 16;
    private static final Pattern NUMBERS = Pattern.compile("\\s*+[-+.\\d][-+.,\\deEdD\\s]*+");

    /** Where each column begins and ends, in pairs; none if the lines are not aligned. */
    private final int[] columns;

    private FixedWidthColumns(int[] columns) {
        this.columns = columns;
    }

    /** From the lines that hold numbers, since names and titles often overhang their columns. */
    static FixedWidthColumns of(List<String> lines) {
        List<String> data = lines.stream()
                .filter(line -> line.length() < WIDEST_LINE && !line.startsWith("#"))
                .toList();
        int most = data.stream().mapToInt(FixedWidthColumns::numbersIn).max().orElse(0);
        data = data.stream().filter(line -> 2 * numbersIn(line) > most).toList();
        BitSet ink = new BitSet();
        for (String line : data) {
            int[] words = words(line, 0, line.length());
            for (int w = 0; w < words.length; w += 2) {
                ink.set(words[w], words[w + 1]);
            }
        }
        IntStream.Builder edges = IntStream.builder();
        for (int from = ink.nextSetBit(0); from >= 0; from = ink.nextSetBit(ink.nextClearBit(from))) {
            edges.add(from).add(ink.nextClearBit(from));
        }
        FixedWidthColumns fixedWidths = new FixedWidthColumns(edges.build().toArray());
        boolean padded = data.stream().anyMatch(line -> line.contains("  "));
        return padded && data.size() > 1 && data.stream().allMatch(fixedWidths::keepsNumbersApart) ? fixedWidths : NONE;
    }

    private static int numbersIn(String line) {
        return numbersIn(line, words(line, 0, line.length()));
    }

    private static int numbersIn(String line, int[] cells) {
        return (int) IntStream.range(0, cells.length / 2)
                .filter(c -> WrittenNumber.of(line.substring(cells[2 * c], cells[2 * c + 1])) != null)
                .count();
    }

    /** A label such as "Site 7" may take in one number; two in a cell mean that these are not the columns. */
    private boolean keepsNumbersApart(String line) {
        int[] cells = cells(line, 0, line.length());
        return IntStream.range(0, cells.length / 2)
                .mapToObj(c -> line.substring(cells[2 * c], cells[2 * c + 1]))
                .allMatch(cell -> !cell.contains(" ") || (numbersIn(cell) < 2 && !cell.contains("  ")));
    }

    /** The bounds of the line's cells, in pairs. */
    int[] cells(String text, int from, int to) {
        int[] words = words(text, from, to);
        if (columns.length == 0 || words.length == 0 || text.charAt(from) == '#') {
            return words;
        }
        int[] cells = new int[columns.length];
        int column = 0;
        for (int w = 0; w < words.length; w += 2) {
            while (column + 2 < columns.length
                    && overlap(column + 2, words[w] - from, words[w + 1] - from)
                            > overlap(column, words[w] - from, words[w + 1] - from)) {
                column += 2;
            }
            boolean taken = cells[column + 1] > 0;
            if (taken && words.length == columns.length && !Character.isLetter(text.charAt(cells[column]))) {
                return words;
            }
            cells[column] = taken ? cells[column] : words[w];
            cells[column + 1] = words[w + 1];
        }
        if (numbersIn(text, words) > 0) {
            return cells;
        }
        // Names overhang their columns, so they are counted off if their number is right.
        int[] phrases = phrases(words);
        return words.length == columns.length ? words : phrases.length == columns.length ? phrases : cells;
    }

    /** Joins the words that are only one blank apart. */
    private static int[] phrases(int[] words) {
        return IntStream.range(0, words.length)
                .filter(i ->
                        i == 0 || i == words.length - 1 || Math.abs(words[i] - words[i % 2 == 0 ? i - 1 : i + 1]) > 1)
                .map(i -> words[i])
                .toArray();
    }

    /** Negative by the distance if they are apart. */
    private int overlap(int column, int from, int to) {
        return Math.min(to, columns[column + 1]) - Math.max(from, columns[column]);
    }

    /** The bounds of the runs between blanks. Quotation marks join words, and are left out. */
    private static int[] words(String text, int from, int to) {
        IntStream.Builder bounds = IntStream.builder();
        for (int at = from; at < to; at++) {
            if (text.charAt(at) == '#' && endsNumbers(text, from, at)) {
                break;
            } else if (text.charAt(at) > ' ') {
                boolean quoted = text.charAt(at) == '"';
                int start = quoted ? ++at : at;
                while (at < to && (quoted ? !closes(text, at, to) : text.charAt(at) > ' ')) {
                    at++;
                }
                bounds.add(start).add(at);
            }
        }
        return bounds.build().toArray();
    }

    /** Whether a comment begins here, after a row of nothing but numbers. */
    private static boolean endsNumbers(String text, int from, int at) {
        return text.startsWith("# ", at)
                && NUMBERS.matcher(text).region(from, at).matches();
    }

    private static boolean closes(String text, int at, int to) {
        return text.charAt(at) == '"' && (at + 1 == to || text.charAt(at + 1) <= ' ');
    }
}
