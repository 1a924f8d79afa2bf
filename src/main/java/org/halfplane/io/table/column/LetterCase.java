package org.halfplane.io.table.column;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.halfplane.data.Labels;

/** Decides where letter case tells labels apart. It does in codes such as AA, Aa and aa, and not in words. */
final class LetterCase {
    /** Letters with no capital straight after a small one. */
    private static final Pattern WORD = Pattern.compile("(?!.*\\p{Ll}\\p{Lu})[\\p{L}\\p{M} '.-]+");

    private LetterCase() {}

    /**
     * The keys whose spellings are different labels. Codes are kept apart if any of them has a second spelling that is
     * too common to be a slip, or if the column would otherwise have only one label.
     *
     * @param rows how many rows have each {@link Labels#casedKey}
     */
    static Set<String> keysKeptApart(Map<String, Long> rows) {
        Map<String, List<String>> byKey = rows.keySet().stream().collect(Collectors.groupingBy(Labels::key));
        boolean oneKey = byKey.size() == 1;
        byKey.values().removeIf(spellings -> spellings.size() == 1 || areWords(spellings));
        boolean meant = oneKey
                || byKey.values().stream()
                        .anyMatch(spellings -> !areSlips(spellings.stream()
                                .map(spelling -> rows.getOrDefault(spelling, 0L))
                                .sorted(Comparator.reverseOrder())
                                .toList()));
        return meant ? byKey.keySet() : Set.of();
    }

    /** A word has at least three different letters. "No" counts too, so that it is treated as "Yes" is. */
    private static boolean areWords(Collection<String> spellings) {
        String key = Labels.key(spellings.iterator().next());
        return (key.equals("no")
                        || key.chars().filter(Character::isLetter).distinct().count() >= 3)
                && spellings.stream()
                        .allMatch(spelling -> WORD.matcher(spelling).matches());
    }

    /** Whether the second of these descending counts is a few beside the first: one or two rows, or under a tenth. */
    private static boolean areSlips(List<Long> counts) {
        long most = counts.get(0);
        long next = counts.get(1);
        return 10 * next < most || (next <= 2 && 2 * next <= most);
    }
}
