package org.halfplane.plot.region;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.halfplane.data.Seeds;
import org.halfplane.data.Split;
import org.halfplane.model.Model;
import org.halfplane.train.Problem;

/** The rows that a picture shows: all of them or a fixed random choice, shuffled so that no class is drawn on top. */
public final class Sample {
    public static final int MOST_POINTS = 100_000;

    private Sample() {}

    public static int[] of(Problem problem, int most) {
        Split split = problem.split();
        int training = split.training().length;
        int used = training + split.heldOut().length;
        // A table without the target has no row in the split, and every row is still a point.
        int all = used > 0 ? used : problem.table().rows();
        int[] chosen = all <= most ? IntStream.range(0, all).toArray() : spread(all, most);
        Arrays.setAll(chosen, i -> {
            int at = chosen[i];
            return used == 0 ? at : at < training ? split.training()[at] : split.heldOut()[at - training];
        });
        Arrays.sort(chosen);
        Seeds.shuffle(chosen, Seeds.SHUFFLE.from(0));
        return chosen;
    }

    /** As many rows as the formula can answer within a frame. */
    public static int[] few(Problem problem, Model model) {
        int cost = model.network().shape().size() + 20 * model.network().hidden();
        return of(problem, Math.max(200, Math.min(2_000, 1_000_000 / cost)));
    }

    /** One from each of {@code count} equal stretches, at a random place in it, so a periodic table cannot alias. */
    private static int[] spread(int all, int count) {
        var random = Seeds.SHUFFLE.from(1);
        int[] chosen = new int[count];
        Arrays.setAll(chosen, i -> (int) random.nextLong((long) i * all / count, (i + 1L) * all / count));
        return chosen;
    }
}
