package org.halfplane.train.auto;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.net.Shape;
import org.halfplane.train.TrainingRows;

/** Finds a network's weight decay, by lowering it stage by stage while the validation loss falls. */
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
    final ValidationRuns runs;

    DecaySearch(LbfgsRun.Shared shared, TrainingRows sample, Supplier<double[]> starts, SplittableRandom random) {
        this.shared = shared;
        this.sample = sample;
        int count = runsFor(shared.coordinates().shape, sample.size());
        runs = new ValidationRuns(shared, sample, sample.folds(FOLDS, random), count, starts, random);
    }

    /** Small problems need more runs for a steady choice, and can afford them. One large run uses every core. */
    private static int runsFor(Shape shape, int rows) {
        // The optimiser's own arithmetic costs about as much as 300 rows.
        double work = (rows + 300.0) * shape.workPerRow();
        boolean large = work > (rows > 8_000 ? 4e6 : 2e7);
        return large ? 1 : work > 1e6 ? 2 : work > 2.2e5 ? 4 : FOLDS;
    }

    /** Starts from a decay that is heavy enough to keep even many inputs from fitting noise. */
    double chooseDecay() {
        return chooseDecay(Math.max(HIGHEST, shared.coordinates().shape.inputs() / 2.0));
    }

    /** Lowers the decay from this value until validation stops improving, and leaves every run as it was at the best one. */
    double chooseDecay(double highest) {
        List<double[]> kept = List.of();
        double lowest = Double.POSITIVE_INFINITY;
        double lowestLoss = lowest;
        int best = 0;
        for (int stage = 0; stage == 0 || highest * StrictMath.pow(QUARTER_DECADE, stage) > LOWEST; stage++) {
            double decay = highest * StrictMath.pow(QUARTER_DECADE, stage);
            boolean first = stage == 0;
            Consumer<LbfgsRun> revive = run -> run.reviveAndDescend(decay, STAGE_PASSES);
            double loss = runs.summedLoss(first ? revive : run -> run.relocateAndDescend(decay, STAGE_PASSES));
            double score = runs.negativeLogLikelihood(loss) + LEAST_GAIN_PER_STAGE * stage;
            if (first || score < lowest) {
                lowest = score;
                lowestLoss = loss;
                best = stage;
                kept = runs.all().stream().map(LbfgsRun::weights).toList();
            } else {
                shared.preview().repeat();
            }
            // Frames from past the best decay would show an overfit that is then thrown away.
            runs.shownRun().show(stage == best);
            // While the decay is heavy, a flat loss may only mean that the nodes have not yet begun to bend.
            boolean mayBend = decay > sample.size() * HEAVY_PER_ROW && loss < 1.1 * lowestLoss;
            if (stage >= best + PATIENCE && !mayBend) {
                break;
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            runs.all().get(i).moveTo(kept.get(i));
        }
        return highest * StrictMath.pow(QUARTER_DECADE, best);
    }

    /** Trains the runs on all the rows, drops the worse half, and repeats until one is left. */
    LbfgsRun race(double decay) {
        List<LbfgsRun> left = runs.all();
        left.forEach(run -> run.learnFrom(sample.rows()));
        while (left.size() > 1) {
            runs.each(run -> run.descend(decay, STAGE_PASSES));
            left.sort(Comparator.comparingDouble(LbfgsRun::value));
            left.subList((left.size() + 1) / 2, left.size()).clear();
            shared.preview().repeat();
        }
        return left.get(0);
    }
}
