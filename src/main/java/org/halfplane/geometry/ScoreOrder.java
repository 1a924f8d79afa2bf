package org.halfplane.geometry;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts nodes or inputs by a score. */
public final class ScoreOrder {
    private ScoreOrder() {}

    /** The indexes of the scores, from the highest score to the lowest. Ties keep their order. */
    public static Stream<Integer> descending(double[] scores) {
        return IntStream.range(0, scores.length).boxed().sorted(Comparator.comparingDouble(i -> -scores[i]));
    }
}
