package org.halfplane.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** Finds a column by its name as someone typed it. */
public final class ColumnLookup {
    private static final Pattern JOINTS = Pattern.compile("[\\s_.]+");

    private final List<String> names;
    private final Map<String, Integer> exact = new HashMap<>();

    /** By {@link Labels#key}, and by {@link #looseKey}. Made when first needed, by any thread. */
    private volatile @Nullable Folded folded;

    private record Folded(Map<String, List<String>> close, Map<String, List<String>> loose) {}

    public ColumnLookup(List<String> names) {
        this.names = names;
        for (int i = 0; i < names.size(); i++) {
            exact.putIfAbsent(names.get(i), i);
        }
    }

    /** The exact name, else the only one that matches without regard to case and spacing; -1 if there is none. */
    public int indexOf(String wanted) {
        Integer index = exact.get(wanted);
        if (index != null) {
            return index;
        }
        List<String> alike = alike(wanted);
        return alike.size() == 1 ? indexOf(alike.get(0)) : -1;
    }

    /** {@link #indexOf} for each, but no column answers to two names: Co does not stand in for an absent CO. */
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
        if (index < 0) {
            List<String> alike = alike(wanted);
            throw new BadInput(
                    alike.isEmpty()
                            ? file + " has no column " + Formats.quoted(wanted) + ". It has " + Formats.list(names, 12)
                                    + "."
                            : Formats.quoted(wanted) + " could mean " + Formats.list(alike, 12)
                                    + ". Give the exact name.");
        }
        return index;
    }

    /** Failing anything closer, "bill length" finds bill_length and R's bill.length. */
    private List<String> alike(String wanted) {
        Folded known = folded;
        if (known == null) {
            known = new Folded(
                    names.stream().collect(Collectors.groupingBy(Labels::key)),
                    names.stream().collect(Collectors.groupingBy(ColumnLookup::looseKey)));
            folded = known;
        }
        return known.close().getOrDefault(Labels.key(wanted), known.loose().getOrDefault(looseKey(wanted), List.of()));
    }

    private static String looseKey(String name) {
        return JOINTS.matcher(Labels.key(name)).replaceAll(" ");
    }

    /** The name in lower-case words: "EventId" is "event id", and "Mn (ppm)" is "mn ppm". */
    public static String words(String name) {
        return Labels.key(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").replaceAll("[^\\p{L}\\p{N}#]+", " "));
    }
}
