package org.halfplane.io.table.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * Columns that a preamble declares one by one, in place of a line of names.
 *
 * @param lastLine the line after which the rows begin
 */
record DeclaredColumns(String format, int lastLine, List<Field> fields) {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?i)@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*");
    private static final Pattern CURVE = Pattern.compile("([^#.\\s][^.]*)\\.([^\\s:]*).*");
    private static final Pattern WRAPPED = Pattern.compile("(?i)WRAP\\s*\\.\\s+YES.*");
    private static final Pattern BRANCH = Pattern.compile("\\w+(/[A-Za-z])?");

    record Field(String name, String unit) {}

    /** Null if these first lines declare nothing. */
    static @Nullable DeclaredColumns in(String file, List<ClassifiedRecord> lines, char separator) {
        List<String> texts = lines.stream()
                .map(line -> line.filled().mapToObj(line::cell).collect(Collectors.joining(String.valueOf(separator))))
                .toList();
        return Stream.of(arff(lines, texts), las(file, lines, texts), gslib(lines, texts), root(lines, texts))
                .filter(Objects::nonNull)
                .filter(found -> !found.fields.isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static @Nullable DeclaredColumns arff(List<ClassifiedRecord> lines, List<String> texts) {
        int end = find(texts, "@data");
        List<Field> fields = new ArrayList<>();
        for (int at = 0; at < end; at++) {
            Matcher attribute = ATTRIBUTE.matcher(texts.get(at));
            if (attribute.matches()) {
                fields.add(new Field(attribute.replaceFirst("$1$2$3"), ""));
            }
        }
        return end < 0 ? null : new DeclaredColumns("ARFF", lines.get(end).number(), fields);
    }

    private static @Nullable DeclaredColumns las(String file, List<ClassifiedRecord> lines, List<String> texts) {
        int curves = find(texts, "~C");
        int end = find(texts, "~A");
        if (curves < 0 || end < curves) {
            return null;
        } else if (texts.stream().anyMatch(WRAPPED.asMatchPredicate())) {
            throw new BadInput(file + " is a wrapped LAS file. Save it with one line for each depth (WRAP. NO).");
        }
        List<Field> fields = texts.stream()
                .skip(curves + 1L)
                .takeWhile(text -> !text.startsWith("~"))
                .map(CURVE::matcher)
                .filter(Matcher::matches)
                .map(curve -> new Field(curve.group(1).strip(), curve.group(2)))
                .toList();
        return new DeclaredColumns("LAS", lines.get(end).number(), fields);
    }

    /** A title, the number of columns, and a line for each name. */
    private static @Nullable DeclaredColumns gslib(List<ClassifiedRecord> lines, List<String> texts) {
        int count = lines.size() > 1 && texts.get(1).matches("\\d{1,3}") ? Integer.parseInt(texts.get(1)) : 0;
        int end = 2 + count;
        if (count < 2
                || end >= lines.size()
                || lines.get(end).width() != count
                || lines.get(end).looks().contains(CellKind.WORD)
                || !lines.subList(2, end).stream().allMatch(line -> line.look(line.first()) == CellKind.WORD)) {
            return null;
        }
        return new DeclaredColumns("GSLIB", lines.get(end - 1).number(), plain(texts.subList(2, end).stream()));
    }

    /** As in pt/F:eta:charge/I, where the letters are types. */
    private static @Nullable DeclaredColumns root(List<ClassifiedRecord> lines, List<String> texts) {
        List<String> branches =
                lines.size() < 2 ? List.of() : List.of(texts.get(0).split(":", -1));
        if (branches.size() < 2
                || branches.size() != lines.get(1).width()
                || lines.get(1).looks().stream().noneMatch(CellKind::isValue)
                || !branches.stream().allMatch(BRANCH.asMatchPredicate())) {
            return null;
        }
        return new DeclaredColumns(
                "ROOT", lines.get(0).number(), plain(branches.stream().map(name -> name.replaceFirst("/.", ""))));
    }

    private static List<Field> plain(Stream<String> names) {
        return names.map(name -> new Field(name, "")).toList();
    }

    /** The first text with this opening, in either case; -1 if there is none. */
    private static int find(List<String> texts, String opening) {
        for (int at = 0; at < texts.size(); at++) {
            if (texts.get(at).regionMatches(true, 0, opening, 0, opening.length())) {
                return at;
            }
        }
        return -1;
    }
}
