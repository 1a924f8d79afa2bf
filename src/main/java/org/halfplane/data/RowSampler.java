package org.halfplane.data;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/** Draws samples of rows, evenly or by weight. */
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

    /** Ascending positions, each with a weight by which it also stands for the rows that were not drawn. */
    public record WeightedSample(int[] positions, double[] weights) {}

    /**
     * At most this many of the positions from 0 up to {@code all}, with a mean weight of 1. Each is drawn with a chance
     * in proportion to its share, and its weight is divided by that chance. The shares add up to 1.
     */
    public static WeightedSample byShare(
            int all, int most, IntToDoubleFunction weight, IntToDoubleFunction share, SplittableRandom random) {
        int[] positions = new int[most];
        double[] weights = new double[most];
        int drawn = 0;
        for (int r = 0; r < all && drawn < most; r++) {
            // Aiming a little low leaves room for the last rows of the table.
            double chance = Math.min(1, (most - 2 * Math.sqrt(most)) * share.applyAsDouble(r));
            if (random.nextDouble() < chance) {
                positions[drawn] = r;
                weights[drawn++] = weight.applyAsDouble(r) / chance;
            }
        }
        double mean = Arrays.stream(weights).sum() / drawn;
        return new WeightedSample(
                Arrays.copyOf(positions, drawn),
                Arrays.stream(weights, 0, drawn).map(own -> own / mean).toArray());
    }
}
