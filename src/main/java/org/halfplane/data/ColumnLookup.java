package org.halfplane.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Finds a column by its name as someone typed it. */
public final class ColumnLookup {
    private static final Pattern WORD_GAPS = Pattern.compile("[\\s_.]+");

    private final List<String> names;
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, List<String>> byKey;
    private final Map<String, List<String>> byLooseKey;

    public ColumnLookup(List<String> names) {
        this.names = names;
        for (int i = 0; i < names.size(); i++) {
            exact.putIfAbsent(names.get(i), i);
        }
        byKey = names.stream().collect(Collectors.groupingBy(Labels::key));
        byLooseKey = names.stream().collect(Collectors.groupingBy(ColumnLookup::looseKey));
    }

    /** The exact name, else the only one that matches without regard to case and spacing; -1 if there is none. */
    public int indexOf(String wanted) {
        Integer index = exact.get(wanted);
        if (index != null) {
            return index;
        }
        List<String> similarNames = similarNames(wanted);
        return similarNames.size() == 1 ? indexOf(similarNames.get(0)) : -1;
    }

    /** {@link #indexOf} for each name, but no column is used twice: if Co and CO are wanted, Co is not also CO. */
    public int[] indexesOf(List<String> wanted) {
        int[] found = wanted.stream().mapToInt(this::indexOf).toArray();
        int[] claims = new int[names.size()];
        Arrays.stream(found).filter(index -> index >= 0).forEach(index -> claims[index]++);
        Arrays.setAll(
                found, w -> found[w] < 0 || claims[found[w]] == 1 || exact.containsKey(wanted.get(w)) ? found[w] : -1);
        return found;
    }

    public int require(String wanted, String file) {
        int index = indexOf(wanted);
        if (index >= 0) {
            return index;
        } else if (similarNames(wanted).isEmpty()) {
            throw new BadInput(
                    file + " has no column " + Formats.quoted(wanted) + ". It has " + Formats.list(names, 12) + ".");
        }
        throw new BadInput(Formats.quoted(wanted) + " could mean " + Formats.list(similarNames(wanted), 12)
                + ". Give the exact name.");
    }

    /** The names that differ only by case or spacing. If there are none, "bill length" also finds bill_length. */
    private List<String> similarNames(String wanted) {
        return byKey.getOrDefault(Labels.key(wanted), byLooseKey.getOrDefault(looseKey(wanted), List.of()));
    }

    private static String looseKey(String name) {
        return WORD_GAPS.matcher(Labels.key(name)).replaceAll(" ");
    }

    /** The name in lower-case words: "EventId" is "event id", and "Mn (ppm)" is "mn ppm". */
    public static String words(String name) {
        return Labels.key(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").replaceAll("[^\\p{L}\\p{N}#]+", " "));
    }
}
