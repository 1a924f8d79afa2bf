package org.halfplane.problem;

import java.util.Arrays;
import org.halfplane.data.RandomStream;
import org.halfplane.data.RowSampler;
import org.halfplane.data.Split;
import org.halfplane.model.Model;

/** The rows that a picture shows: all of them or a fixed random choice, shuffled so that no class is drawn on top. */
public final class RowSample {
    public static final int MOST_POINTS = 100_000;

    private RowSample() {}

    public static int[] of(Problem problem, int most) {
        Split split = problem.split();
        int training = split.training().length;
        int used = training + split.heldOut().length;
        // A table without the target has no row in the split, and every row is still a point.
        int all = used > 0 ? used : problem.table().rows();
        int[] chosen = RowSampler.positions(all, most, RandomStream.SHUFFLE.from(1));
        Arrays.setAll(chosen, i -> {
            int at = chosen[i];
            return used == 0 ? at : at < training ? split.training()[at] : split.heldOut()[at - training];
        });
        Arrays.sort(chosen);
        RandomStream.shuffle(chosen, RandomStream.SHUFFLE.from(0));
        return chosen;
    }

    /** As many rows as the formula can answer within a frame, beside the frame's other work. */
    public static int[] few(Problem problem, Model model) {
        return of(problem, Math.max(200, Math.min(2_000, 1_000_000 / model.workPerRow())));
    }
}
