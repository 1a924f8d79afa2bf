package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.halfplane.data.Labels;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.io.table.source.SourceRecord;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's table begins, and what its columns are called.
 *
 * @param headerLine 0 if there are no names
 * @param firstLine the line where the rows begin
 * @param writtenNames each column's name as the file has it; empty if it has none
 * @param names the same, tidied and made distinct
 * @param valueColumns the columns that hold numbers or dates in the first rows
 */
public record TableLayout(
        int headerLine,
        int firstLine,
        List<String> writtenNames,
        List<String> names,
        List<String> units,
        BitSet valueColumns,
        List<String> notes) {
    /** @param chosen the header line that the user gave, 0 for none, or null to search for it */
    public static TableLayout of(RecordSource source, List<SourceRecord> records, @Nullable Integer chosen) {
        Character separator = source.separator();
        TableShapeGuess shape = new TableShapeGuess(records, separator == null, chosen == null ? 0 : chosen);
        if (shape.lines.isEmpty()
                || (chosen != null && chosen > 0 && shape.lines.get(0).lineNumber() != chosen)) {
            throw new BadInput(
                    chosen == null || chosen == 0
                            ? source.name() + " is empty."
                            : source.name() + " has no names on " + source.place(chosen)
                                    + ". Choose another header line.");
        }
        DeclaredColumns declared = chosen == null && separator != null
                ? DeclaredColumns.find(source.name(), shape.lines, separator)
                : null;
        if (declared != null) {
            return of(declared, records);
        }
        ClassifiedRecord names = chosen == null
                ? new HeaderSearch(shape, Objects.equals(separator, ' ')).find()
                : chosen == 0 ? null : shape.lines.get(0);
        int start = (names == null ? shape.firstRow(chosen != null) : names).lineNumber();
        List<String> notes = new ArrayList<>();
        long above =
                shape.lines.stream().filter(line -> line.lineNumber() < start).count();
        if (above > 0) {
            notes.add("Left out " + Formats.count(above, "line") + " above the table: "
                    + shape.lines.get(0).quoted() + (above > 1 ? " and the rest." : "."));
        }
        if (names == null) {
            notes.add("There is no line of names, so the columns are called col1, col2 and so on.");
            List<String> none = Collections.nCopies(shape.width, "");
            return new TableLayout(0, start, none, uniqueNames(none, notes), none, shape.valueColumns, notes);
        }
        Header header = new Header(source, shape, names, notes);
        return new TableLayout(
                start,
                header.lastLine + 1,
                header.names,
                uniqueNames(header.names, notes),
                header.units,
                shape.valueColumns,
                notes);
    }

    private static TableLayout of(DeclaredColumns declared, List<SourceRecord> records) {
        int end = declared.lastLine();
        List<String> names = declared.names();
        List<String> notes = new ArrayList<>();
        notes.add("Took the names from the " + declared.format() + " header, which ends on line " + end + ".");
        BitSet valueColumns = new TableShapeGuess(records, false, end + 1).valueColumns.get(0, names.size());
        return new TableLayout(end, end + 1, names, uniqueNames(names, notes), declared.units(), valueColumns, notes);
    }

    /** Unnamed columns are numbered, and a repeated name gets _2, _3 and so on. */
    private static List<String> uniqueNames(List<String> written, List<String> notes) {
        List<String> tidy = written.stream().map(Labels::tidy).toList();
        Set<String> taken = new HashSet<>(tidy);
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        for (String name : tidy) {
            String stem = name.isEmpty() ? "col" + (names.size() + 1) : name;
            String candidate;
            do {
                int use = uses.merge(stem, 1, Integer::sum);
                candidate = use == 1 ? stem : stem + "_" + use;
            } while (!candidate.equals(name) && !taken.add(candidate));
            names.add(candidate);
            if (!name.isEmpty() && !candidate.equals(name)) {
                renamed.add(candidate);
            }
        }
        if (!renamed.isEmpty()) {
            notes.add("Repeated names were numbered: " + Formats.list(renamed, 6) + ".");
        }
        return names;
    }

    public int width() {
        return names.size();
    }
}
