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
import org.halfplane.data.LabelLookup;
import org.halfplane.data.Labels;
import org.halfplane.data.Limits;
import org.halfplane.io.table.NoteCounter;
import org.halfplane.io.table.ReadingRemedy;
import org.halfplane.io.table.cell.MissingWords;
import org.halfplane.text.Formats;

/** Joins the chunks of a text column. Spellings of one label become one, unless {@link LetterCase} keeps them apart. */
public final class LabelMerger {
    private LabelMerger() {}

    /**
     * @param known labels that are never taken for missing values, nor merged with each other
     * @param asText whether the user asked for text, which stops all merging by letter case
     */
    public static LabelColumn join(
            String name, List<ColumnChunk> chunks, List<String> known, boolean asText, List<String> notes) {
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
        Predicate<String> missing =
                MissingWords.missingAmongLabels(known.isEmpty() ? spellings.keySet() : known, asText);
        List<Spelling> present = spellings.values().stream()
                .filter(spelling -> !spelling.key.isEmpty())
                .filter(spelling -> knownKeys.contains(spelling.key) || !missing.test(spelling.text))
                .toList();
        Set<String> apart = LetterCase.keysKeptApart(present.stream()
                .collect(Collectors.toMap(
                        spelling -> Labels.casedKey(spelling.text), spelling -> spelling.count, Long::sum)));
        LabelLookup knownLabels = new LabelLookup(known);
        Map<String, Integer> codeOfKey = new HashMap<>();
        // For each merged label, the spelling that most rows use.
        List<Spelling> commonest = new ArrayList<>();
        for (Spelling spelling : present) {
            boolean cased = asText || apart.contains(spelling.key) || knownLabels.dependsOnCase(spelling.key);
            spelling.code = codeOfKey.computeIfAbsent(
                    cased ? Labels.casedKey(spelling.text) : spelling.key, k -> commonest.size());
            if (spelling.code == commonest.size()) {
                commonest.add(spelling);
            } else if (spelling.count > commonest.get(spelling.code).count) {
                commonest.set(spelling.code, spelling);
            }
        }
        addNotes(name, spellings.values(), commonest, notes);
        if (!asText && known.isEmpty()) {
            addDoubts(name, commonest, apart, notes);
        }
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
        boolean byCase = false;
        for (Spelling spelling : all) {
            String text = spelling.text;
            if (spelling.code == LabelColumn.MISSING && !text.isEmpty()) {
                missing.add(() -> Formats.quoted(text) + " in " + Formats.count(spelling.count, "row"));
            } else if (spelling.code >= 0 && commonest.get(spelling.code) != spelling) {
                String label = commonest.get(spelling.code).text;
                merged.add(() -> Formats.quoted(text) + " as " + Formats.quoted(label));
                byCase |= !Labels.casedKey(text).equals(Labels.casedKey(label));
            } else if (text.matches("(?s).+[.,;]") && texts.contains(text.substring(0, text.length() - 1))) {
                nearDuplicates.add(() -> Formats.quoted(text));
            }
        }
        if (merged.count() > 0) {
            String remedy = byCase ? " (" + ReadingRemedy.AS_TEXT.words() + " keeps upper and lower case apart)" : "";
            notes.add(name + ": taken as spellings of one label, " + merged.list() + remedy + ".");
        }
        if (missing.count() > 0) {
            notes.add(name + ": taken as missing, " + missing.list() + ".");
        }
        if (nearDuplicates.count() > 0) {
            notes.add(name + ": kept apart from a label that differs only by the last mark, " + nearDuplicates.list()
                    + ".");
        }
    }

    /** Notes the labels that were kept although they could have been read otherwise. */
    private static void addDoubts(String name, List<Spelling> labels, Set<String> apart, List<String> notes) {
        NoteCounter cased = new NoteCounter();
        for (Spelling label : labels) {
            if (apart.contains(label.key)) {
                cased.add(() -> Formats.quoted(label.text));
            } else if (label.text.equals("NA")) {
                notes.add(name + ": “NA” is kept as a label, since the others are abbreviations too ("
                        + ReadingRemedy.MISSING_VALUE.words() + " NA leaves it out).");
            }
        }
        if (cased.count() > 0) {
            notes.add(name + ": kept as different labels, although only their case differs, " + cased.list() + ".");
        }
    }

    private static final class Spelling {
        final String text;
        final String key;
        long count;
        int code = LabelColumn.MISSING;

        Spelling(String text) {
            this.text = text;
            key = Labels.key(text);
        }
    }
}
