package org.halfplane.train.backprop;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.data.RandomStream;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.net.GradientPass;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.FrozenWeights;
import org.halfplane.train.MethodResult;
import org.halfplane.train.TrainingRows;

/**
 * The textbook's gradient descent with momentum, on the weights as the user sees them: in their scaling, and with β
 * outside. The standardiser only serves to get that gradient accurately.
 */
public final class Backpropagation {
    /** A mean loss this many times the first one, or 1 if that is more, counts as divergence. */
    private static final double RUNAWAY = 1e6;

    /** A step trains smooth for this share of the epochs, is steepened until the next, and is then a real step. */
    private static final double SMOOTH_UNTIL = 0.5;

    private static final double STEEPENED_UNTIL = 0.9;
    private static final double STEEPEST = 20;

    private final Problem problem;
    private final double rate;
    private final double momentum;
    private final double decay;
    private final int epochs;
    private final FitWatcher watcher;
    private final Network from;
    private final Shape shape;
    private final RowBlocks rows;
    private final RowBlocks batch;
    private final boolean[] fixed;
    private final double[] weights;
    private final double[] velocity;
    private final double[] folded;
    private final double[] gradient;
    private double limit = Double.NaN;

    public Backpropagation(Problem problem, Network from, FitWatcher watcher) {
        this.problem = problem;
        this.from = from;
        this.watcher = watcher;
        rate = problem.recipe().get(NetworkRecipe.RATE);
        momentum = problem.recipe().get(NetworkRecipe.MOMENTUM);
        decay = problem.recipe().get(NetworkRecipe.DECAY);
        epochs = problem.recipe().get(NetworkRecipe.EPOCHS);
        int batchSize = problem.recipe().get(NetworkRecipe.BATCH);
        shape = from.shape();
        rows = problem.blocks(TrainingRows.withPositiveWeight(problem));
        batch = batchSize < rows.count() ? new RowBlocks(batchSize, rows.inputs(), rows.targets()) : rows;
        fixed = FrozenWeights.mask(from);
        weights = FrozenWeights.withMutedFolded(from);
        velocity = new double[shape.size()];
        folded = new double[shape.size()];
        gradient = new double[shape.size()];
    }

    public MethodResult run() {
        SplittableRandom random = RandomStream.SHUFFLE.from(problem.recipe().startSeed());
        int[] order = IntStream.range(0, rows.count()).toArray();
        GradientPass smooth =
                new GradientPass(shape.withActivation(shape.activation().smooth()));
        GradientPass real = shape.activation().isStep() ? new GradientPass(shape) : smooth;
        holdSteepness(true);
        double[] lastFinite = weights.clone();
        watcher.step(() -> network(lastFinite));
        for (int epoch = 1; epoch <= epochs; epoch++) {
            double share = (double) epoch / epochs;
            RandomStream.shuffle(order, random);
            if (!epoch(share > STEEPENED_UNTIL && epoch > 1 ? real : smooth, gain(share), order)) {
                return new MethodResult(network(lastFinite), epoch, decay, divergence(epoch));
            }
            System.arraycopy(weights, 0, lastFinite, 0, lastFinite.length);
            watcher.step(() -> network(lastFinite));
        }
        return new MethodResult(network(lastFinite), epochs, decay, null);
    }

    private Network network(double[] at) {
        return FrozenWeights.restore(from, from.withWeights(at));
    }

    private double gain(double share) {
        double steepened = Math.max(0, Math.min(1, (share - SMOOTH_UNTIL) / (STEEPENED_UNTIL - SMOOTH_UNTIL)));
        return shape.activation().isStep() ? StrictMath.pow(STEEPEST, steepened) : from.gain();
    }

    /** Returns false if it diverged. */
    private boolean epoch(GradientPass pass, double gain, int[] order) {
        for (int first = 0; first < order.length; first += batch.count()) {
            watcher.check();
            int size = Math.min(batch.count(), order.length - first);
            for (int r = 0; batch.count() < order.length && r < batch.count(); r++) {
                if (r < size) {
                    batch.copy(r, rows, order[first + r]);
                } else {
                    batch.setWeight(r, 0);
                }
            }
            if (!hasNotDiverged(pass.gradient(fold(gain), batch, gradient) / size)) {
                return false;
            }
            problem.standardiser().unstandardiseGradient(shape, gradient);
            // A short last batch takes a shorter step, or its few rows would count for more than all the others.
            update(gain, batch.count());
        }
        return hasNotDiverged(pass.loss(fold(gain), batch) / batch.count());
    }

    private boolean hasNotDiverged(double loss) {
        limit = Double.isNaN(limit) ? RUNAWAY * Math.max(1, loss) : limit;
        double largest = 0;
        for (double weight : folded) {
            largest = Math.max(largest, Math.abs(weight));
        }
        return loss < limit && largest < Float.MAX_VALUE;
    }

    private double[] fold(double gain) {
        for (int p = 0; p < folded.length; p++) {
            folded[p] = p < shape.outputAt(0) ? gain * weights[p] : weights[p];
        }
        problem.standardiser().standardise(shape, folded);
        return folded;
    }

    private void update(double gain, int size) {
        // A step's own steepening must not also multiply its learning rate.
        double chain = shape.activation().isStep() ? 1 / gain : gain;
        for (int j = 0; j < shape.hidden(); j++) {
            move(shape.hiddenAt(j), shape.inputs(), chain / size);
        }
        for (int k = 0; k < shape.outputs(); k++) {
            move(shape.outputAt(k), shape.outputInputs(), 1.0 / size);
        }
        holdSteepness(false);
    }

    /** One node's weights, which decay, and then its threshold, which does not. */
    private void move(int at, int count, double scale) {
        for (int p = at; p <= at + count; p++) {
            double slope = scale * gradient[p] + (p < at + count ? decay * weights[p] : 0);
            velocity[p] = fixed[p] ? 0 : momentum * velocity[p] - rate * slope;
            weights[p] += velocity[p];
        }
    }

    private void holdSteepness(boolean keepLines) {
        if (problem.recipe().network().holdsSteepness()) {
            FrozenWeights.unitLength(shape, weights, fixed, keepLines);
        }
    }

    private String divergence(int epoch) {
        boolean decayed = rate * decay > 1;
        return "Training diverged in epoch " + Formats.count(epoch) + ": the learning rate "
                + Formats.exact(rate) + " is too high"
                + (decayed ? " for a weight decay of " + Formats.exact(decay) : "")
                + ". The last finite model is kept. Lower the learning rate" + (decayed ? " or the decay." : ".");
    }
}
