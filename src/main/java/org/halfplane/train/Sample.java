package org.halfplane.train;

import java.util.Arrays;
import org.halfplane.data.BadInput;

/** The rows that a fit learns from. */
final class Sample {
    private Sample() {}

    /** The training rows with a weight above zero. */
    static int[] weighty(Problem problem) {
        int[] rows = Arrays.stream(problem.split().training())
                .filter(row -> problem.truth().weight(row) > 0)
                .toArray();
        if (rows.length == 0) {
            throw new BadInput("No training row has a weight above zero. Choose another weight column.");
        }
        return rows;
    }
}
