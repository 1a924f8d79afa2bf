package org.halfplane.train;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.halfplane.net.Network;
import org.halfplane.net.Rows;

/**
 * What the watcher sees of the automatic method: only networks that fit better than the last one shown, judged at
 * the steepness that they must end with. One thread at a time calls it.
 */
final class Preview {
    private static final double VISIBLE_GAIN = 0.999;
    private static final int MOST_REFUSED = 20;

    private final Watcher watcher;
    private final Rows rows;
    private final Objective objective;
    private final double[] shown;
    private final Supplier<Network> network;
    private double loss = Double.POSITIVE_INFINITY;
    private int refused;

    /** {@code arrange} gives a frame the order and orientation that the finished network will have. */
    Preview(Space space, Rows rows, UnaryOperator<Network> arrange, Watcher watcher) {
        this.watcher = watcher;
        this.rows = rows;
        objective = new Objective(space);
        shown = new double[space.shape.size()];
        network = () -> arrange.apply(space.leave(shown));
        for (int j = 0; j < space.shape.hidden(); j++) {
            objective.hold(j, space.goalOf(j));
        }
    }

    void offer(double[] at) {
        double offered = watcher == Watcher.NONE ? loss : objective.loss(at, rows);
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
