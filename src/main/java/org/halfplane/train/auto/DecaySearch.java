package org.halfplane.train.auto;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Split;
import org.halfplane.net.Loss;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.train.TrainingRows;

/** Several runs, each with its own start and validation rows, that lower the weight decay together to find the best. */
final class DecaySearch {
    /** Passes that a run spends on one value of the decay. */
    static final int STAGE_PASSES = 25;

    private static final double QUARTER_DECADE = StrictMath.pow(10, -0.25);
    private static final double HIGHEST = 30;
    private static final double LOWEST = 1e-5;
    private static final int FOLDS = 6;
    private static final int PATIENCE = 3;
    private static final double HEAVY_PER_ROW = 3e-4;

    /** The log-likelihood that a stage must gain. Without it, separable classes would drive the decay to nothing. */
    private static final double LEAST_GAIN_PER_STAGE = 0.25;

    private final LbfgsRun.Shared shared;
    private final TrainingRows sample;
    private final List<LbfgsRun> runs = new ArrayList<>();
    private final List<RowBlocks> validation = new ArrayList<>();
    private final int validated;

    DecaySearch(LbfgsRun.Shared shared, TrainingRows sample, Supplier<double[]> starts, SplittableRandom random) {
        this.shared = shared;
        this.sample = sample;
        Shape shape = shared.coordinates().shape;
        int count = runsFor(shape, sample.size());
        // Every row of a truth table is needed: none can be told from the others.
        boolean tooFew = sample.size() < (shape.loss() == Loss.SQUARED ? 6 : 12);
        List<Split> folds =
                tooFew ? List.of(new Split(sample.positions(), sample.positions())) : sample.folds(FOLDS, random);
        for (int i = 0; i < count; i++) {
            Split fold = folds.get(i % folds.size());
            runs.add(new LbfgsRun(shared, starts.get(), sample.select(fold.training()), random.split()));
            validation.add(sample.rows().select(fold.heldOut()));
        }
        validated = validation.stream().mapToInt(RowBlocks::count).sum();
    }

    /** Small problems need more runs for a steady choice, and can afford them. One large run uses every core. */
    private static int runsFor(Shape shape, int rows) {
        // The optimiser's own arithmetic costs about as much as 300 rows.
        double work = (rows + 300.0) * shape.workPerRow();
        boolean large = work > (rows > 8_000 ? 4e6 : 2e7);
        return large ? 1 : work > 1e6 ? 2 : work > 2.2e5 ? 4 : FOLDS;
    }

    /** From a decay that is heavy enough to keep even many inputs from fitting noise. */
    double chooseDecay() {
        return chooseDecay(Math.max(HIGHEST, shared.coordinates().shape.inputs() / 2.0));
    }

    /** Walks down from this decay until validation stops improving, and leaves every run as it was at the best one. */
    double chooseDecay(double highest) {
        double[][] kept = new double[runs.size()][];
        double[] losses = new double[runs.size()];
        double lowest = Double.POSITIVE_INFINITY;
        double lowestLoss = lowest;
        int best = 0;
        for (int stage = 0; stage == 0 || highest * StrictMath.pow(QUARTER_DECADE, stage) > LOWEST; stage++) {
            double decay = highest * StrictMath.pow(QUARTER_DECADE, stage);
            boolean first = stage == 0;
            WorkerPool.run(runs.size(), (i, worker) -> {
                if (first) {
                    runs.get(i).reviveAndDescend(decay, STAGE_PASSES);
                } else {
                    runs.get(i).relocateAndDescend(decay, STAGE_PASSES);
                }
                losses[i] = runs.get(i).loss(validation.get(i));
            });
            double loss = 0;
            for (double part : losses) {
                loss += part;
            }
            double score = negativeLogLikelihood(loss) + LEAST_GAIN_PER_STAGE * stage;
            if (first || score < lowest) {
                lowest = score;
                lowestLoss = loss;
                best = stage;
                for (int i = 0; i < kept.length; i++) {
                    kept[i] = runs.get(i).weights();
                }
            } else {
                shared.preview().repeat();
            }
            // Frames from past the best decay would show an overfit that is then thrown away.
            shownRun().show(stage == best);
            // While the decay is heavy, a flat loss may only mean that the nodes have not yet begun to bend.
            boolean mayBend = decay > sample.size() * HEAVY_PER_ROW && loss < 1.1 * lowestLoss;
            if (stage >= best + PATIENCE && !mayBend) {
                break;
            }
        }
        for (int i = 0; i < kept.length; i++) {
            runs.get(i).moveTo(kept[i]);
        }
        return highest * StrictMath.pow(QUARTER_DECADE, best);
    }

    /** The negative log-likelihood of the validation rows; for numbers, with the noise estimated from them too. */
    private double negativeLogLikelihood(double loss) {
        return shared.coordinates().shape.loss() == Loss.SQUARED
                ? validated / 2.0 * StrictMath.log(loss + 1e-12)
                : loss;
    }

    LbfgsRun shownRun() {
        return runs.get(0);
    }

    void each(Consumer<LbfgsRun> action) {
        WorkerPool.run(runs.size(), (i, worker) -> action.accept(runs.get(i)));
    }

    /** Successive halving on all the rows. */
    LbfgsRun race(double decay) {
        runs.forEach(run -> run.learnFrom(sample.rows()));
        while (runs.size() > 1) {
            each(run -> run.descend(decay, STAGE_PASSES));
            runs.sort(Comparator.comparingDouble(LbfgsRun::value));
            runs.subList((runs.size() + 1) / 2, runs.size()).clear();
            shared.preview().repeat();
        }
        return shownRun();
    }
}
