package org.halfplane.io.table.column;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.Limits;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.text.Formats;

/** Joins the parts of a text column, making one label of those that differ only by case, spacing or Unicode form. */
public final class LabelMerger {
    private LabelMerger() {}

    /** @param known labels that are never taken for missing values */
    public static LabelColumn join(String name, List<ColumnChunk> parts, List<String> known, List<String> notes) {
        Map<String, Spelling> spellings = new LinkedHashMap<>();
        List<Spelling[]> ofPart = new ArrayList<>();
        for (ColumnChunk part : parts) {
            Spelling[] own = part.labels.stream()
                    .map(label -> spellings.computeIfAbsent(label, Spelling::new))
                    .toArray(Spelling[]::new);
            for (int code : part.codes) {
                own[code].count++;
            }
            ofPart.add(own);
        }
        Set<String> kept = known.stream().map(Labels::key).collect(Collectors.toSet());
        Predicate<String> missing = MissingWords.amongLabels(known.isEmpty() ? spellings.keySet() : known);
        Map<String, Integer> codeOfKey = new HashMap<>();
        List<Spelling> commonest = new ArrayList<>();
        for (Spelling spelling : spellings.values()) {
            String key = Labels.key(spelling.text);
            if (!key.isEmpty() && (kept.contains(key) || !missing.test(spelling.text))) {
                spelling.code = codeOfKey.computeIfAbsent(key, k -> commonest.size());
                if (spelling.code == commonest.size()) {
                    commonest.add(spelling);
                } else if (spelling.count > commonest.get(spelling.code).count) {
                    commonest.set(spelling.code, spelling);
                }
            }
        }
        report(name, spellings.values(), commonest, notes);
        int[] codes = new int[parts.stream().mapToInt(part -> part.codes.length).sum()];
        for (int p = 0, at = 0; p < parts.size(); p++) {
            for (int code : parts.get(p).codes) {
                codes[at++] = ofPart.get(p)[code].code;
            }
        }
        return new LabelColumn(
                name,
                "",
                codes,
                commonest.stream().map(spelling -> Labels.tidy(spelling.text)).toList());
    }

    private static void report(String name, Collection<Spelling> all, List<Spelling> commonest, List<String> notes) {
        NoteCounter merged = new NoteCounter();
        NoteCounter missing = new NoteCounter();
        NoteCounter near = new NoteCounter();
        Set<String> texts = commonest.size() > Limits.CLASSES
                ? Set.of()
                : commonest.stream().map(spelling -> spelling.text).collect(Collectors.toSet());
        for (Spelling spelling : all) {
            String text = spelling.text;
            if (spelling.code == LabelColumn.MISSING && !text.isEmpty()) {
                missing.add(() -> Formats.quoted(text) + " in " + Formats.count(spelling.count, "row"));
            } else if (spelling.code >= 0 && commonest.get(spelling.code) != spelling) {
                merged.add(() -> Formats.quoted(text) + " as " + Formats.quoted(commonest.get(spelling.code).text));
            } else if (text.matches("(?s).+[.,;]") && texts.contains(text.substring(0, text.length() - 1))) {
                near.add(() -> Formats.quoted(text));
            }
        }
        if (merged.count() > 0) {
            notes.add(name + ": labels that differ only by case, spacing or Unicode form are one. Read " + merged.list()
                    + ".");
        }
        if (missing.count() > 0) {
            notes.add(name + ": taken as missing, " + missing.list() + ".");
        }
        if (near.count() > 0) {
            notes.add(name + ": kept apart from a label that differs only by the last mark, " + near.list() + ".");
        }
    }

    private static final class Spelling {
        final String text;
        long count;
        int code = LabelColumn.MISSING;

        Spelling(String text) {
            this.text = text;
        }
    }
}
