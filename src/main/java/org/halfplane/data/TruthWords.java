package org.halfplane.data;

import java.util.List;

/** The usual ways of writing true and false. Saved models match their cells by these lists, so keep them stable. */
public final class TruthWords {
    public static final List<String> TRUE = List.of("true", "t", "yes", "y");
    public static final List<String> FALSE = List.of("false", "f", "no", "n");

    private TruthWords() {}

    /** 1 for a word for true or the number 1, 0 for a word for false or the number 0, and otherwise NaN. */
    public static double value(String text) {
        String key = Labels.key(text);
        double number = Labels.number(key);
        return TRUE.contains(key) || number == 1 ? 1 : FALSE.contains(key) || number == 0 ? 0 : Double.NaN;
    }

    /** Whether there are just two labels, one for true and one for false. */
    public static boolean arePair(List<String> labels) {
        return labels.size() == 2 && value(labels.get(0)) + value(labels.get(1)) == 1;
    }
}
