package org.halfplane.train.auto;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import org.halfplane.math.Lbfgs;
import org.halfplane.net.RowBlocks;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.TrainingRows;

/** One network that L-BFGS is training. One thread at a time may use it. */
final class LbfgsRun implements Lbfgs.Function {
    private static final int STEPS_PER_MEASURE = 20;

    /** It has settled once this many steps together gain less than the tolerance. */
    private static final int PATIENCE = 5;

    private static final double TOLERANCE = 1e-4;

    /**
     * What the runs of one fit share.
     *
     * @param rowsSeen the work done so far
     */
    record Shared(TrainingCoordinates coordinates, FitWatcher watcher, PreviewFrames preview, LongAdder rowsSeen) {}

    private final Shared shared;
    private final double[] at;
    private final PenalisedLoss objective;
    private final Lbfgs lbfgs;
    private final Preconditioner preconditioner;
    private final NodeRelocation relocation;
    private final double[] before;
    private RowBlocks rows;
    private double decay;
    private int passes;
    private boolean shown;

    LbfgsRun(Shared shared, double[] from, TrainingRows sample, SplittableRandom random) {
        this.shared = shared;
        TrainingCoordinates coordinates = shared.coordinates();
        at = from.clone();
        before = new double[at.length];
        rows = sample.rows();
        objective = new PenalisedLoss(coordinates);
        lbfgs = new Lbfgs(this, at);
        ProbeSample probe = new ProbeSample(coordinates.shape, sample, random);
        preconditioner = new Preconditioner(coordinates, probe, sample.size());
        relocation = new NodeRelocation(coordinates, probe, random);
    }

    @Override
    public double evaluate(double[] point, double[] gradient) {
        count(rows);
        passes++;
        return objective.evaluate(point, rows, decay, gradient);
    }

    @Override
    public void precondition(float[] vector, float[] result) {
        preconditioner.precondition(vector, result);
    }

    /** The objective after the last descent. */
    double value() {
        return lbfgs.value();
    }

    double loss(RowBlocks over) {
        count(over);
        return objective.loss(at, over);
    }

    private void count(RowBlocks over) {
        shared.watcher().check();
        shared.rowsSeen().add(over.count());
    }

    double[] weights() {
        return objective.weights(at).clone();
    }

    void moveTo(double[] weights) {
        System.arraycopy(weights, 0, at, 0, at.length);
    }

    void learnFrom(RowBlocks others) {
        rows = others;
    }

    /** Whether its steps are offered as frames. At most one run of a fit is shown at a time. */
    void show(boolean isShown) {
        shown = isShown;
    }

    /** Holds each node's steepness at this share of the way, on a log scale, from what it is to the goal. */
    void steepen(double share) {
        TrainingCoordinates coordinates = shared.coordinates();
        moveTo(objective.weights(at));
        for (int j = 0; j < coordinates.shape.hidden(); j++) {
            if (!coordinates.isFixed(j) && coordinates.steepness(at, j) < 1e-12) {
                // Any direction will do for a node that has none.
                at[coordinates.shape.hiddenAt(j)] = 1e-6;
            }
            double now = Math.max(coordinates.steepness(at, j), Math.min(coordinates.finalSteepness, 0.3));
            double part = coordinates.isFixed(j) ? 1 : StrictMath.pow(now / coordinates.finalSteepness, 1 - share);
            objective.hold(j, coordinates.finalSteepnessOf(j) * part);
        }
    }

    void useRealSteps() {
        objective.useRealSteps();
        lbfgs.clearHistory();
    }

    void descend(double withDecay, int mostPasses) {
        descend(withDecay, mostPasses, TOLERANCE);
    }

    /** Descends for about this many passes, or until it has settled. */
    void descend(double withDecay, int mostPasses, double tolerance) {
        decay = withDecay;
        int end = passes + mostPasses;
        moveTo(objective.weights(at));
        lbfgs.refresh();
        double earlier = Double.POSITIVE_INFINITY;
        for (int step = 0; passes < end; step++) {
            if (step % PATIENCE == 0) {
                if (earlier - value() < tolerance * value()) {
                    return;
                }
                earlier = value();
            }
            if (step % STEPS_PER_MEASURE == 0) {
                preconditioner.measure(objective.weights(at), rows.count(), decay, objective.outputDecay(decay));
            }
            if (!lbfgs.step()) {
                return;
            }
            if (shown) {
                shared.preview().offer(at);
            }
        }
    }

    /** Gives each node that decay has silenced a new line, and descends. */
    void reviveAndDescend(double withDecay, int mostPasses) {
        relocation.moveSilentNodes(at);
        descend(withDecay, mostPasses);
    }

    /** Moves the silent nodes, or else the most redundant one, and descends. Undoes the move if the loss is no lower. */
    void relocateAndDescend(double withDecay, int mostPasses) {
        moveTo(objective.weights(at));
        if (shared.coordinates().shape.hidden() == 0 || relocation.moveSilentNodes(at)) {
            descend(withDecay, mostPasses);
            return;
        }
        decay = withDecay;
        double stayed = evaluate(at, before);
        System.arraycopy(at, 0, before, 0, at.length);
        relocation.moveMostRedundant(at);
        descend(withDecay, mostPasses);
        if (stayed < value()) {
            moveTo(before);
            descend(withDecay, mostPasses / 2);
        }
    }
}
