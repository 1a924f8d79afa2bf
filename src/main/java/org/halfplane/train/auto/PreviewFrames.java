package org.halfplane.train.auto;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.train.FitWatcher;

/**
 * Chooses what the watcher sees of the automatic method: only networks that fit better than the last one shown, judged at
 * the steepness that they must end with. One thread at a time calls it.
 */
final class PreviewFrames {
    private static final double VISIBLE_GAIN = 0.999;
    private static final int MOST_REFUSED = 20;

    private final FitWatcher watcher;
    private final RowBlocks rows;
    private final PenalisedLoss objective;
    private final double[] shown;
    private final Supplier<Network> network;
    private double loss = Double.POSITIVE_INFINITY;
    private int refused;

    /** {@code arrange} gives a frame the order and orientation that the finished network will have. */
    PreviewFrames(TrainingCoordinates coordinates, RowBlocks rows, UnaryOperator<Network> arrange, FitWatcher watcher) {
        this.watcher = watcher;
        this.rows = rows;
        objective = new PenalisedLoss(coordinates);
        shown = new double[coordinates.shape.size()];
        network = () -> arrange.apply(coordinates.toNetwork(shown));
        for (int j = 0; j < coordinates.shape.hidden(); j++) {
            objective.hold(j, coordinates.finalSteepnessOf(j));
        }
    }

    void offer(double[] at) {
        double offered = watcher == FitWatcher.NONE ? loss : objective.loss(at, rows);
        if (offered < VISIBLE_GAIN * loss) {
            loss = offered;
            System.arraycopy(at, 0, shown, 0, at.length);
            repeat();
        } else if (++refused == MOST_REFUSED) {
            repeat();
        }
    }

    /** Shows the last frame again, so that a watcher gets its turn to pause while the search finds nothing better. */
    void repeat() {
        refused = 0;
        if (loss < Double.POSITIVE_INFINITY) {
            watcher.step(network);
        }
    }
}
