package org.halfplane.train;

import java.util.SplittableRandom;
import org.halfplane.data.Seeds;
import org.halfplane.math.Lbfgs;
import org.halfplane.net.Network;
import org.halfplane.net.Pass;
import org.halfplane.net.Rows;

/** The method with nothing to tune: L-BFGS with weight decay, from several starts. */
final class Automatic {
    private static final int STARTS = 4;
    private static final double DECAY = 0.03;

    private final Problem problem;
    private final Watcher watcher;
    private final int[] chosen;
    private final Rows rows;
    private int passes;

    Automatic(Problem problem, Watcher watcher) {
        this.problem = problem;
        this.watcher = watcher;
        chosen = Sample.weighty(problem);
        rows = problem.rows(chosen);
    }

    Outcome fit() {
        SplittableRandom random = Seeds.START.from(problem.recipe().seed());
        Network best = descend(Start.spread(problem, chosen, random), true);
        for (int start = 1; start < STARTS; start++) {
            Network other = descend(Start.spread(problem, chosen, random), false);
            best = loss(other) < loss(best) ? other : best;
        }
        return new Outcome(best, passes, DECAY, null);
    }

    Outcome resume(Network from) {
        return new Outcome(descend(from, true), passes, DECAY, null);
    }

    private double loss(Network network) {
        return new Pass(network.shape()).loss(problem.frame().enter(network), rows);
    }

    private Network descend(Network from, boolean shown) {
        Space space = new Space(problem, from);
        Objective objective = new Objective(space, rows, watcher);
        objective.decay = DECAY;
        double[] at = space.enter(from);
        Lbfgs lbfgs = new Lbfgs(objective, at);
        for (int stage = 0; stage < (space.isHeld() || space.isStep() ? 2 : 1); stage++) {
            for (int j = 0; stage > 0 && j < from.hidden(); j++) {
                boolean kept = space.fixed[space.shape.hiddenAt(j)];
                objective.held[j] = space.isStep() ? 50 : kept ? 0 : space.heldSteepness();
            }
            lbfgs.forget();
            lbfgs.refresh();
            int step = 0;
            do {
                if (shown) {
                    watcher.step(() -> space.leave(objective.weights(at)));
                }
            } while (step++ < 150 && lbfgs.step());
        }
        passes += objective.evaluations;
        return space.leave(objective.weights(at));
    }
}
