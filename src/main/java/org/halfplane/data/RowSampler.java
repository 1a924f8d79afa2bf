package org.halfplane.data;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A sample that covers a table evenly. */
public final class RowSampler {
    private RowSampler() {}

    /**
     * At most this many of the positions from 0 up to {@code all}, ascending: one at random from each equal stretch,
     * since a fixed stride could keep in step with a repeating table.
     */
    public static int[] positions(int all, int most, SplittableRandom random) {
        int[] chosen = new int[Math.min(all, most)];
        Arrays.setAll(
                chosen, i -> all <= most ? i : (int) random.nextLong((long) i * all / most, (i + 1L) * all / most));
        return chosen;
    }
}
