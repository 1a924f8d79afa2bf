package org.halfplane.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the label that a piece of text means. The label with the same letter case wins. Failing that, the text may fit
 * just one label in another case, or as a number, so that 1.0 finds 1 and 1 finds 01.
 */
public final class LabelLookup {
    /** Larger whole numbers can differ in their digits and still be equal as doubles. */
    private static final double LARGEST_EXACT = 1e15;

    private final Map<String, Integer> byCasedKey = new HashMap<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private final Map<Double, Integer> byNumber = new HashMap<>();
    private final Map<Double, Integer> byTruth = new HashMap<>();

    public LabelLookup(List<String> labels) {
        this(labels, TruthWords.arePair(labels));
    }

    /** @param truthWords whether any of the {@link TruthWords} finds the label that means the same, as 0 finds FALSE */
    public LabelLookup(List<String> labels, boolean truthWords) {
        for (int i = 0; i < labels.size(); i++) {
            String label = labels.get(i);
            byCasedKey.putIfAbsent(Labels.casedKey(label), i);
            byKey.merge(Labels.key(label), i, (first, second) -> LabelColumn.MISSING);
            if (Math.abs(Labels.number(label)) < LARGEST_EXACT) {
                byNumber.merge(Labels.number(label), i, (first, second) -> LabelColumn.MISSING);
            }
            if (truthWords) {
                byTruth.put(TruthWords.value(label), i);
            }
        }
    }

    /** The label's index, or {@link LabelColumn#MISSING} if the text fits none or several. */
    public int indexOf(String text) {
        Integer index = byCasedKey.get(Labels.casedKey(text));
        index = index != null ? index : byKey.get(Labels.key(text));
        index = index != null ? index : byNumber.get(Labels.number(text));
        return index != null ? index : byTruth.getOrDefault(TruthWords.value(text), LabelColumn.MISSING);
    }

    /** Whether several of the labels differ from this text by no more than letter case, as AA and aa do from Aa. */
    public boolean dependsOnCase(String text) {
        return byKey.getOrDefault(Labels.key(text), 0) == LabelColumn.MISSING;
    }
}
