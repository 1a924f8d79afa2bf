package org.halfplane.io.table.layout;

import java.util.Collections;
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
record DeclaredColumns(String format, int lastLine, List<String> names, List<String> units) {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?i)@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*");
    private static final Pattern CURVE = Pattern.compile("([^#.\\s][^.]*)\\.([^\\s:]*).*");
    private static final Pattern WRAPPED = Pattern.compile("(?i)WRAP\\s*\\.\\s+YES.*");
    private static final Pattern BRANCH = Pattern.compile("\\w+(/[A-Za-z])?");

    DeclaredColumns(String format, int lastLine, List<String> names) {
        this(format, lastLine, names, Collections.nCopies(names.size(), ""));
    }

    /** Null if these first lines declare nothing. */
    static @Nullable DeclaredColumns find(String file, List<ClassifiedRecord> lines, char separator) {
        List<String> texts = lines.stream()
                .map(line -> line.filled().mapToObj(line::cell).collect(Collectors.joining(String.valueOf(separator))))
                .toList();
        return Stream.of(arff(lines, texts), las(file, lines, texts), gslib(lines, texts), root(lines, texts))
                .filter(Objects::nonNull)
                .filter(found -> !found.names.isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static @Nullable DeclaredColumns arff(List<ClassifiedRecord> lines, List<String> texts) {
        int end = indexStartingWith(texts, "@data");
        if (end < 0) {
            return null;
        }
        return new DeclaredColumns(
                "ARFF", lines.get(end).lineNumber(), extract(texts.subList(0, end), ATTRIBUTE, "$1$2$3"));
    }

    private static @Nullable DeclaredColumns las(String file, List<ClassifiedRecord> lines, List<String> texts) {
        int curves = indexStartingWith(texts, "~C");
        int end = indexStartingWith(texts, "~A");
        if (curves < 0 || end < curves) {
            return null;
        } else if (texts.stream().anyMatch(WRAPPED.asMatchPredicate())) {
            throw new BadInput(file + " is a wrapped LAS file. Save it with one line for each depth (WRAP. NO).");
        }
        List<String> section = texts.stream()
                .skip(curves + 1L)
                .takeWhile(text -> !text.startsWith("~"))
                .toList();
        List<String> names =
                extract(section, CURVE, "$1").stream().map(String::strip).toList();
        return new DeclaredColumns("LAS", lines.get(end).lineNumber(), names, extract(section, CURVE, "$2"));
    }

    /** The given groups of each text that matches the pattern. */
    private static List<String> extract(List<String> texts, Pattern pattern, String groups) {
        return texts.stream()
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .map(match -> match.replaceFirst(groups))
                .toList();
    }

    /** A GSLIB file begins with a title, the number of columns, and a line for each name. */
    private static @Nullable DeclaredColumns gslib(List<ClassifiedRecord> lines, List<String> texts) {
        int count = lines.size() > 1 && texts.get(1).matches("\\d{1,3}") ? Integer.parseInt(texts.get(1)) : 0;
        int end = 2 + count;
        if (count < 2
                || end >= lines.size()
                || lines.get(end).width() != count
                || lines.get(end).kinds().contains(CellKind.WORD)
                || !lines.subList(2, end).stream().allMatch(line -> line.kind(line.firstFilled()) == CellKind.WORD)) {
            return null;
        }
        return new DeclaredColumns("GSLIB", lines.get(end - 1).lineNumber(), texts.subList(2, end));
    }

    /** A ROOT file begins with a line such as pt/F:eta:charge/I, where the letter after a slash is a type. */
    private static @Nullable DeclaredColumns root(List<ClassifiedRecord> lines, List<String> texts) {
        List<String> branches =
                lines.size() < 2 ? List.of() : List.of(texts.get(0).split(":", -1));
        if (branches.size() < 2
                || branches.size() != lines.get(1).width()
                || lines.get(1).kinds().stream().noneMatch(CellKind::isValue)
                || !branches.stream().allMatch(BRANCH.asMatchPredicate())) {
            return null;
        }
        return new DeclaredColumns(
                "ROOT",
                lines.get(0).lineNumber(),
                List.of(texts.get(0).replaceAll("/.", "").split(":", -1)));
    }

    /** Ignores letter case. -1 if no text starts so. */
    private static int indexStartingWith(List<String> texts, String opening) {
        for (int at = 0; at < texts.size(); at++) {
            if (texts.get(at).regionMatches(true, 0, opening, 0, opening.length())) {
                return at;
            }
        }
        return -1;
    }
}
