package org.halfplane.io.table.column;

import static org.halfplane.io.table.column.CellKindCounts.Count.COMMA;
import static org.halfplane.io.table.column.CellKindCounts.Count.NUMBERS;
import static org.halfplane.io.table.column.CellKindCounts.Count.WORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.io.table.layout.TableLayout;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** Decides how each column is read, from the counts of its cells, the user's options and what a model expects. */
public final class ColumnFormatDetector {
    private final RecordSource source;
    private final TableLayout layout;
    private final ReadOptions options;
    private final Map<Integer, ExpectedColumn> expected = new HashMap<>();
    private final Map<Integer, ColumnFormat.Kind> forcedKinds = new HashMap<>();
    private final Set<Integer> askedAsText = new HashSet<>();
    private final List<String> absent = new ArrayList<>();

    public ColumnFormatDetector(
            RecordSource source, TableLayout layout, ReadOptions options, List<ExpectedColumn> wanted) {
        this.source = source;
        this.layout = layout;
        this.options = options;
        ColumnLookup names = new ColumnLookup(layout.names());
        options.numbers().forEach(name -> forcedKinds.put(names.indexOf(name), ColumnFormat.Kind.NUMBERS));
        options.labels().forEach(name -> askedAsText.add(names.indexOf(name)));
        askedAsText.forEach(column -> forcedKinds.put(column, ColumnFormat.Kind.LABELS));
        int[] found = names.indexesOf(ExpectedColumn.names(wanted));
        for (int k = 0; k < found.length; k++) {
            ExpectedColumn column = wanted.get(k);
            if (found[k] < 0) {
                absent.add(column.name());
            } else {
                boolean labels = column instanceof ExpectedColumn.Categories categories && !categories.areNumbers();
                expected.put(found[k], column);
                forcedKinds.put(found[k], labels ? ColumnFormat.Kind.LABELS : ColumnFormat.Kind.NUMBERS);
            }
        }
    }

    public void requireExpected() {
        if (!absent.isEmpty()) {
            throw new BadInput(source.name() + " lacks the model's " + (absent.size() > 1 ? "inputs " : "input ")
                    + Formats.list(absent.stream().map(Formats::quoted).toList(), 8) + ". It has "
                    + Formats.list(layout.names(), 12) + ".");
        }
    }

    /** Null if no model or earlier table expects this column. */
    public @Nullable ExpectedColumn expected(int column) {
        return expected.get(column);
    }

    /** Whether the user asked for this column to be read as text. */
    public boolean isAskedAsText(int column) {
        return askedAsText.contains(column);
    }

    /** A column whose decimal mark is undecided gets a point here, and is refused later by {@link #verify}. */
    public List<ColumnFormat> detect(List<CellKindCounts> columnCounts) {
        CellKindCounts file = sumOfNumericColumns(columnCounts);
        List<ColumnFormat> formats = new ArrayList<>();
        for (int c = 0; c < columnCounts.size(); c++) {
            DecimalMark decimal =
                    Objects.requireNonNullElse(decimalMark(c, columnCounts.get(c), file), DecimalMark.POINT);
            boolean truthWords = expected(c) instanceof ExpectedColumn.Numbers numbers
                    && numbers.rule().truthWords();
            formats.add(
                    isNumeric(c, columnCounts.get(c))
                            ? new ColumnFormat(
                                    ColumnFormat.Kind.NUMBERS, decimal, unit(c, columnCounts.get(c)), truthWords)
                            : ColumnFormat.LABELS);
        }
        return formats;
    }

    /** Refuses a column whose decimal mark the whole file does not decide, or whose unit is not the expected one. */
    public void verify(List<CellKindCounts> columnCounts, boolean expectedOnly) {
        CellKindCounts file = sumOfNumericColumns(columnCounts);
        for (int c = 0; c < columnCounts.size(); c++) {
            CellKindCounts counts = columnCounts.get(c);
            if (expected(c) instanceof ExpectedColumn.Numbers numbers) {
                numbers.requireUnit(source.name(), layout.units().get(c));
                numbers.requirePercent(source.name(), counts.units.containsKey("%"), source.showsPercent(c));
            }
            CellKindCounts.Ambiguous cell = counts.firstAmbiguous;
            boolean needed = !expectedOnly || expected(c) != null;
            if (cell != null && needed && isNumeric(c, counts) && decimalMark(c, counts, file) == null) {
                throw new BadInput(Formats.quoted(cell.text()) + " in "
                        + Formats.quoted(layout.names().get(c)) + ", "
                        + source.place(cell.line()) + " of " + source.name() + ", could be "
                        + Formats.exact(cell.number().byPoint()) + " or "
                        + Formats.exact(cell.number().byComma())
                        + ". " + ReadingRemedy.DECIMAL_MARK.words() + ".");
            }
        }
    }

    private boolean isNumeric(int column, CellKindCounts counts) {
        ColumnFormat.Kind kind = forcedKinds.get(column);
        // Where the categories are numbers, a word is a new category. Read it as text, so that a note can name it.
        boolean unseen = expected(column) instanceof ExpectedColumn.Categories
                && counts.get(WORDS) > 0
                && counts.get(COMMA) == 0;
        return kind == null ? counts.isNumeric() : kind == ColumnFormat.Kind.NUMBERS && !unseen;
    }

    private CellKindCounts sumOfNumericColumns(List<CellKindCounts> columnCounts) {
        CellKindCounts file = new CellKindCounts();
        for (int c = 0; c < columnCounts.size(); c++) {
            if (isNumeric(c, columnCounts.get(c))) {
                file.merge(columnCounts.get(c));
            }
        }
        return file;
    }

    private @Nullable DecimalMark decimalMark(int column, CellKindCounts counts, CellKindCounts file) {
        return options.decimal() != null
                ? options.decimal()
                : new DecimalEvidence(counts, file, source.separator(), expected(column)).decide();
    }

    /** The unit from the model or the units row, or else one that is in the column's name or beside most of its numbers. */
    private String unit(int column, CellKindCounts counts) {
        String stated = expected(column) instanceof ExpectedColumn.Numbers numbers
                        && !numbers.unit().isEmpty()
                ? numbers.unit()
                : layout.units().get(column);
        if (!stated.isEmpty() || counts.units.isEmpty()) {
            return stated;
        }
        List<String> nameWords = List.of(layout.names().get(column).split("[\\s_()\\[\\],]+"));
        return counts.units.entrySet().stream()
                .filter(unit -> nameWords.contains(unit.getKey()) || 2 * unit.getValue() > counts.get(NUMBERS))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("");
    }
}
