package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.halfplane.data.BadInput;
import org.halfplane.data.Labels;
import org.halfplane.data.Words;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's table begins, and what its columns are called.
 *
 * @param headerLine 0 if there are no names
 * @param written each column's name as the file has it; empty if it has none
 * @param names the same, tidied and made distinct
 * @param valued the columns that hold numbers or dates in the first rows
 */
record Layout(
        int headerLine,
        int firstLine,
        List<String> written,
        List<String> names,
        List<String> units,
        BitSet valued,
        List<String> notes) {
    private static final Pattern LIMITS_ROW = Pattern.compile(
            "(?i)((lower |upper |method )?(det(ection|\\.)( lim(its?|\\.))?|reporting limits?|lod|loq|lld|mdl|rdl|lor)"
                    + "|(lower|upper) limits?|limit of (detection|quantification|reporting)|units?( symbol)?"
                    + "|(analysis )?method( code)?)( ?\\(.{1,12}\\))?:?");

    static Layout of(Grid grid, Block block, @Nullable Integer chosen) {
        Character separator = grid.separator();
        Head head = new Head(block, separator == null, chosen == null ? 0 : chosen);
        if (head.lines.isEmpty()
                || (chosen != null && chosen > 0 && head.lines.get(0).number() != chosen)) {
            throw new BadInput(
                    chosen == null || chosen == 0
                            ? grid.name() + " is empty."
                            : grid.name() + " has no names on " + grid.place(chosen) + ". Choose another header line.");
        }
        Declaration declared =
                chosen == null && separator != null ? Declaration.in(grid.name(), head.lines, separator) : null;
        if (declared != null) {
            return of(declared, block);
        }
        Line header =
                chosen == null ? head.names(Objects.equals(separator, ' ')) : chosen == 0 ? null : head.lines.get(0);
        List<String> notes = new ArrayList<>();
        int start = header != null
                ? header.number()
                : head.lines.get(firstRow(head, chosen != null)).number();
        List<Line> above =
                head.lines.stream().filter(line -> line.number() < start).toList();
        if (!above.isEmpty()) {
            notes.add("Left out " + Words.count(above.size(), "line") + " above the table: "
                    + above.get(0).quoted() + (above.size() > 1 ? " and the rest." : "."));
        }
        if (header == null) {
            notes.add("There is no line of names, so the columns are called col1, col2 and so on.");
            List<String> none = Collections.nCopies(head.width, "");
            return new Layout(0, start, none, distinct(none, notes), none, head.valued, notes);
        }
        List<Line> below =
                head.lines.stream().filter(line -> line.number() > start).toList();
        List<String> written = names(grid, head, header, below);
        int shift = written.size() > header.width()
                        && written.get(0).isEmpty()
                        && !header.cell(0).isEmpty()
                ? 1
                : 0;
        if (header.values(head.valued) > header.words(head.valued)) {
            notes.add("The numbers on " + grid.place(start) + " were taken as the columns' names.");
        }
        List<String> units = new ArrayList<>(Collections.nCopies(written.size(), ""));
        int firstLine = start + 1;
        for (Line line : below.stream()
                .takeWhile(line -> isSubheading(line, head.valued))
                .limit(6)
                .toList()) {
            boolean first = units.stream().allMatch(String::isEmpty);
            boolean unitsRow =
                    first && line.values(head.valued) == 0 && (Units.fill(line.cells()) || firstLine == start + 1);
            for (int c = 0; unitsRow && c < units.size(); c++) {
                units.set(c, Units.bare(line.cell(c - (line.width() < units.size() ? shift : 0))));
            }
            notes.add((unitsRow ? "Took the units from " : "Left out, as part of the header, ")
                    + grid.place(line.number()) + ": " + line.quoted() + ".");
            firstLine = line.number() + 1;
        }
        int next = firstLine;
        Line stub =
                below.stream().filter(line -> line.number() == next).findFirst().orElse(null);
        if (stub != null && next > start + 1 && namesLabels(stub, written, head.valued)) {
            stub.filled().forEach(c -> written.set(c, stub.cell(c)));
            stub.filled().forEach(c -> units.set(c, ""));
            notes.add("Took more names from " + grid.place(next) + ": " + stub.quoted() + ".");
            firstLine++;
        }
        return new Layout(start, firstLine, written, distinct(written, notes), units, head.valued, notes);
    }

    private static Layout of(Declaration declared, Block block) {
        int end = declared.lastLine();
        List<String> notes = new ArrayList<>();
        notes.add("Took the names from the " + declared.format() + " header, which ends on line " + end + ".");
        List<String> written =
                declared.fields().stream().map(Declaration.Field::name).toList();
        List<String> units =
                declared.fields().stream().map(Declaration.Field::unit).toList();
        BitSet valued = new Head(block, false, end + 1).valued.get(0, written.size());
        return new Layout(end, end + 1, written, distinct(written, notes), units, valued, notes);
    }

    /** Laboratories and pandas name the leading columns of labels on a line of their own, below the other headings. */
    private static boolean namesLabels(Line line, List<String> written, BitSet valued) {
        return line.first() == 0
                && written.get(0).isEmpty()
                && line.filled()
                        .allMatch(c ->
                                c < valued.nextSetBit(0) && line.cell(c).chars().noneMatch(Character::isDigit));
    }

    /** Without names, the rows begin at the first plain one, or at sparse ones just above it. */
    private static int firstRow(Head head, boolean fromTop) {
        int first = head.firstData == head.lines.size() ? 0 : head.firstData;
        while (first > 0
                && head.lines.get(first - 1).width() == head.width
                && (fromTop
                        || (head.lines.get(first - 1).filled().count() > 1
                                && head.lines.get(first - 1).words(head.valued) == 0))) {
            first--;
        }
        return first;
    }

    private static List<String> names(Grid grid, Head head, Line header, List<Line> below) {
        List<String> names = new ArrayList<>(header.cells());
        List<Line> rows =
                below.stream().filter(line -> line.width() == head.width).toList();
        long overhanging = rows.stream()
                .filter(line -> line.filled().anyMatch(column -> column >= header.width()))
                .count();
        if (grid.separator() != null && 2 * overhanging > rows.size()) {
            // R leaves the column of row names unnamed.
            if (head.width > names.size() + 1
                    || rows.stream().map(line -> line.cell(0)).distinct().count() < rows.size()) {
                throw new BadInput(
                        grid.name() + " has " + Words.count(names.size(), "name") + " on " + grid.place(header.number())
                                + " but " + Words.count(head.width, "cell") + " on "
                                + grid.place(rows.get(0).number())
                                + ". Name every column and quote cells that hold the separator, or give --separator or --header-line.");
            }
            names.add(0, "");
        }
        while (grid.separator() == null && names.size() < head.width) {
            names.add("");
        }
        names.replaceAll(name -> name.matches("[,;]*") ? "" : name);
        return names;
    }

    /** Units, methods or detection limits between the names and the data. */
    private static boolean isSubheading(Line line, BitSet valued) {
        int words = line.words(valued);
        boolean worded = line.values(valued) == 0
                && words > 0
                && (Units.fill(line.cells()) || (words > 1 && 2 * words >= valued.cardinality()));
        return !line.startsAsComment()
                && (worded || LIMITS_ROW.matcher(line.cell(line.first())).matches());
    }

    /** Unnamed columns are numbered, and a repeated name gets _2, _3 and so on. */
    static List<String> distinct(List<String> written, List<String> notes) {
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
            notes.add("Repeated names were numbered: " + Words.list(renamed, 6) + ".");
        }
        return names;
    }

    int width() {
        return names.size();
    }
}
