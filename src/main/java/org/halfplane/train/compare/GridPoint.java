package org.halfplane.train.compare;

import java.util.Comparator;
import org.halfplane.net.Activation;

/** One value of each thing that a comparison can vary. */
public record GridPoint(int hidden, double beta, ScalingChoice scaling, Activation activation) {
    /** Fewer nodes, then the plainer scaling, the softer edge and the more usual activation. */
    static final Comparator<GridPoint> SIMPLEST_FIRST = Comparator.comparingInt(GridPoint::hidden)
            .thenComparing(GridPoint::scaling)
            .thenComparingDouble(GridPoint::beta)
            .thenComparing(GridPoint::activation);

    GridPoint with(ScalingChoice other) {
        return new GridPoint(hidden, beta, other, activation);
    }
}
