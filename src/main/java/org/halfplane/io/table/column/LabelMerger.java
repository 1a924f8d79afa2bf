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

/** Joins the chunks of a text column. Labels that differ only by case, spacing or Unicode form become one. */
public final class LabelMerger {
    private LabelMerger() {}

    /** @param known labels that are never taken for missing values */
    public static LabelColumn join(String name, List<ColumnChunk> chunks, List<String> known, List<String> notes) {
        Map<String, Spelling> spellings = new LinkedHashMap<>();
        List<Spelling[]> spellingsByChunk = new ArrayList<>();
        for (ColumnChunk chunk : chunks) {
            Spelling[] byCode = chunk.labels.stream()
                    .map(label -> spellings.computeIfAbsent(label, Spelling::new))
                    .toArray(Spelling[]::new);
            for (int code : chunk.codes) {
                byCode[code].count++;
            }
            spellingsByChunk.add(byCode);
        }
        Set<String> knownKeys = known.stream().map(Labels::key).collect(Collectors.toSet());
        Predicate<String> missing = MissingWords.missingAmongLabels(known.isEmpty() ? spellings.keySet() : known);
        Map<String, Integer> codeOfKey = new HashMap<>();
        // For each merged label, the spelling that most rows use.
        List<Spelling> commonest = new ArrayList<>();
        for (Spelling spelling : spellings.values()) {
            String key = Labels.key(spelling.text);
            if (!key.isEmpty() && (knownKeys.contains(key) || !missing.test(spelling.text))) {
                spelling.code = codeOfKey.computeIfAbsent(key, k -> commonest.size());
                if (spelling.code == commonest.size()) {
                    commonest.add(spelling);
                } else if (spelling.count > commonest.get(spelling.code).count) {
                    commonest.set(spelling.code, spelling);
                }
            }
        }
        addNotes(name, spellings.values(), commonest, notes);
        int[] codes =
                new int[chunks.stream().mapToInt(chunk -> chunk.codes.length).sum()];
        for (int c = 0, at = 0; c < chunks.size(); c++) {
            for (int code : chunks.get(c).codes) {
                codes[at++] = spellingsByChunk.get(c)[code].code;
            }
        }
        List<String> labels =
                commonest.stream().map(spelling -> Labels.tidy(spelling.text)).toList();
        return new LabelColumn(name, "", codes, labels);
    }

    private static void addNotes(String name, Collection<Spelling> all, List<Spelling> commonest, List<String> notes) {
        NoteCounter merged = new NoteCounter();
        NoteCounter missing = new NoteCounter();
        NoteCounter nearDuplicates = new NoteCounter();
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
                nearDuplicates.add(() -> Formats.quoted(text));
            }
        }
        if (merged.count() > 0) {
            notes.add(name + ": labels that differ only by case, spacing or Unicode form are one. Read " + merged.list()
                    + ".");
        }
        if (missing.count() > 0) {
            notes.add(name + ": taken as missing, " + missing.list() + ".");
        }
        if (nearDuplicates.count() > 0) {
            notes.add(name + ": kept apart from a label that differs only by the last mark, " + nearDuplicates.list()
                    + ".");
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
