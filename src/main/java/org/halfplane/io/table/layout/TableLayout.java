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
import org.halfplane.io.table.source.RecordBlock;
import org.halfplane.io.table.source.RecordSource;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's table begins, and what its columns are called.
 *
 * @param headerLine 0 if there are no names
 * @param written each column's name as the file has it; empty if it has none
 * @param names the same, tidied and made distinct
 * @param valued the columns that hold numbers or dates in the first rows
 */
public record TableLayout(
        int headerLine,
        int firstLine,
        List<String> written,
        List<String> names,
        List<String> units,
        BitSet valued,
        List<String> notes) {
    public static TableLayout of(RecordSource grid, RecordBlock block, @Nullable Integer chosen) {
        Character separator = grid.separator();
        TableShapeGuess head = new TableShapeGuess(block, separator == null, chosen == null ? 0 : chosen);
        if (head.lines.isEmpty()
                || (chosen != null && chosen > 0 && head.lines.get(0).number() != chosen)) {
            throw new BadInput(
                    chosen == null || chosen == 0
                            ? grid.name() + " is empty."
                            : grid.name() + " has no names on " + grid.place(chosen) + ". Choose another header line.");
        }
        DeclaredColumns declared =
                chosen == null && separator != null ? DeclaredColumns.in(grid.name(), head.lines, separator) : null;
        if (declared != null) {
            return of(declared, block);
        }
        ClassifiedRecord names = chosen == null
                ? new HeaderSearch(head, Objects.equals(separator, ' ')).find()
                : chosen == 0 ? null : head.lines.get(0);
        int start = (names == null ? head.firstRow(chosen != null) : names).number();
        List<String> notes = new ArrayList<>();
        long above = head.lines.stream().filter(line -> line.number() < start).count();
        if (above > 0) {
            notes.add("Left out " + Formats.count(above, "line") + " above the table: "
                    + head.lines.get(0).quoted() + (above > 1 ? " and the rest." : "."));
        }
        if (names == null) {
            notes.add("There is no line of names, so the columns are called col1, col2 and so on.");
            List<String> none = Collections.nCopies(head.width, "");
            return new TableLayout(0, start, none, distinct(none, notes), none, head.valued, notes);
        }
        Header header = new Header(grid, head, names, notes);
        return new TableLayout(
                start,
                header.lastLine + 1,
                header.names,
                distinct(header.names, notes),
                header.units,
                head.valued,
                notes);
    }

    private static TableLayout of(DeclaredColumns declared, RecordBlock block) {
        int end = declared.lastLine();
        List<String> notes = new ArrayList<>();
        notes.add("Took the names from the " + declared.format() + " header, which ends on line " + end + ".");
        List<String> written =
                declared.fields().stream().map(DeclaredColumns.Field::name).toList();
        List<String> units =
                declared.fields().stream().map(DeclaredColumns.Field::unit).toList();
        BitSet valued = new TableShapeGuess(block, false, end + 1).valued.get(0, written.size());
        return new TableLayout(end, end + 1, written, distinct(written, notes), units, valued, notes);
    }

    /** Unnamed columns are numbered, and a repeated name gets _2, _3 and so on. */
    private static List<String> distinct(List<String> written, List<String> notes) {
        List<String> tidy = written.stream().map(Labels::tidy).toList();
        Set<String> own = new HashSet<>(tidy);
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        for (String name : tidy) {
            String stem = name.isEmpty() ? "col" + (names.size() + 1) : name;
            String free;
            do {
                int use = uses.merge(stem, 1, Integer::sum);
                free = use == 1 ? stem : stem + "_" + use;
            } while (!free.equals(name) && !own.add(free));
            names.add(free);
            if (!name.isEmpty() && !free.equals(name)) {
                renamed.add(free);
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
