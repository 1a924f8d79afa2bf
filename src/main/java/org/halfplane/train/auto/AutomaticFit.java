package org.halfplane.train.auto;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.halfplane.data.RandomStream;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.problem.Problem;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.MethodResult;
import org.halfplane.train.NodeOrder;
import org.halfplane.train.StartingWeights;
import org.halfplane.train.Trainer;
import org.halfplane.train.TrainingRows;

/** The method with nothing to tune, as docs/methods.md describes it. One object makes one fit. */
public final class AutomaticFit {
    /** The decay and the starts are searched on at most this many rows. */
    private static final int SEARCH_ROWS = 32_768;

    private static final int PREVIEW_ROWS = 2_048;
    private static final int RELOCATIONS = 3;
    private static final int STEEPENINGS = 6;

    /** The most passes for the best run of a search, and for a network that is trained onward. */
    private static final int POLISH_PASSES = 100;

    private static final int RESUME_PASSES = 400;

    /** Rows times passes to spend on each larger sample, for a table with more rows than the search uses. */
    private static final int GROWTH_WORK = 25_000_000;

    /** The search stops its runs early, which also limits overfitting. A run that converges needs more decay. */
    private static final double FOR_FULL_DESCENT = 1.5;

    private final Problem problem;
    private final FitWatcher watcher;
    private final SplittableRandom random;
    private final TrainingRows all;
    private final TrainingRows searched;
    private final LongAdder rowsSeen = new LongAdder();

    public AutomaticFit(Problem problem, FitWatcher watcher) {
        this.problem = problem;
        this.watcher = watcher;
        random = RandomStream.VALIDATION.from(problem.recipe().startSeed());
        watcher.check();
        all = TrainingRows.of(problem);
        watcher.check();
        searched = all.sample(SEARCH_ROWS, random);
    }

    public MethodResult fit() {
        LbfgsRun.Shared shared = share(Trainer.start(problem), NodeOrder::orientedAndSorted, watcher);
        DecaySearch search = search(shared);
        double decay = chooseDecay(search, shared.coordinates());
        if (shared.coordinates().isStep()) {
            search.runs.each(run -> steepen(run, decay, true));
        }
        LbfgsRun winner = search.race(decay);
        winner.show(true);
        for (int hop = 0; hop < RELOCATIONS; hop++) {
            winner.relocateAndDescend(decay, POLISH_PASSES / 2);
        }
        winner.descend(decay, POLISH_PASSES);
        return finish(shared, winner, decay);
    }

    /** Descends from this network alone, with the decay that a fresh search chooses. */
    public MethodResult resume(Network from) {
        LbfgsRun.Shared shared = share(from, NodeOrder::oriented, watcher);
        LbfgsRun.Shared search = share(Trainer.start(problem), UnaryOperator.identity(), FitWatcher.NONE);
        double decay = chooseDecay(search(search), search.coordinates());
        LbfgsRun run = run(shared, from);
        if (shared.coordinates().isStep()) {
            run.steepen(0);
            run.descend(decay, POLISH_PASSES);
            steepen(run, decay, false);
        } else if (shared.coordinates().isHeld()) {
            run.steepen(1);
        }
        run.descend(decay, RESUME_PASSES, 1e-6);
        return finish(shared, run, decay);
    }

    /** Logistic regression. Where the likelihood has no maximum, the decay is chosen as for any network. */
    RidgeSearch searchRidge() {
        Network constant = StartingWeights.constant(problem);
        LbfgsRun.Shared shared = share(constant, UnaryOperator.identity(), FitWatcher.NONE);
        return RidgeSearch.of(shared, searched, shared.coordinates().fromNetwork(constant), random);
    }

    /** Logistic regression with this penalty. */
    public MethodResult logistic(double decay) {
        Network start = Trainer.start(problem);
        LbfgsRun.Shared shared = share(start, UnaryOperator.identity(), watcher);
        LbfgsRun run = run(shared, start);
        run.descend(Math.max(decay, RidgeSearch.SLIGHTEST), RESUME_PASSES, 1e-7);
        return finish(shared, run, Math.max(decay, RidgeSearch.SLIGHTEST));
    }

    private LbfgsRun.Shared share(Network start, UnaryOperator<Network> arrange, FitWatcher shownTo) {
        TrainingCoordinates coordinates = new TrainingCoordinates(problem, start);
        RowBlocks rows = searched.sample(PREVIEW_ROWS, random).rows();
        PreviewFrames preview = new PreviewFrames(coordinates, rows, arrange, shownTo);
        preview.offer(coordinates.fromNetwork(start));
        return new LbfgsRun.Shared(coordinates, watcher, preview, rowsSeen);
    }

    private LbfgsRun run(LbfgsRun.Shared shared, Network from) {
        LbfgsRun run = new LbfgsRun(shared, shared.coordinates().fromNetwork(from), searched, random);
        run.show(true);
        return run;
    }

    private DecaySearch search(LbfgsRun.Shared shared) {
        SplittableRandom starts = RandomStream.START.from(problem.recipe().startSeed());
        TrainingCoordinates coordinates = shared.coordinates();
        Supplier<double[]> start = () -> coordinates.fromNetwork(StartingWeights.spread(problem, all.ids(), starts));
        DecaySearch search = new DecaySearch(shared, searched, start, random);
        search.runs.shownRun().show(true);
        return search;
    }

    /** A steep node gets no gradient from distant rows, so lines are found with steepness free and then steepened. */
    private static double chooseDecay(DecaySearch search, TrainingCoordinates coordinates) {
        double free = search.chooseDecay();
        if (!coordinates.isHeld()) {
            return FOR_FULL_DESCENT * free;
        }
        search.runs.each(run -> steepen(run, free, false));
        return FOR_FULL_DESCENT * search.chooseDecay(3 * free);
    }

    /** With {@code explore}, nodes may also move, since a soft node that served well can make a useless step. */
    private static void steepen(LbfgsRun run, double decay, boolean explore) {
        for (int left = STEEPENINGS; left > 0; left--) {
            run.steepen(1.0 / left);
            run.descend(decay, explore ? DecaySearch.STAGE_PASSES : DecaySearch.STAGE_PASSES / 2);
            if (explore) {
                run.relocateAndDescend(decay, DecaySearch.STAGE_PASSES);
            }
        }
    }

    /** Brings in the rows that the search left out, eight times as many at a time, and then uses real step functions. */
    private MethodResult finish(LbfgsRun.Shared shared, LbfgsRun found, double decay) {
        TrainingCoordinates coordinates = shared.coordinates();
        LbfgsRun run = found;
        for (long size = SEARCH_ROWS; size < all.size(); ) {
            size = 16 * size < all.size() ? 8 * size : all.size();
            run = new LbfgsRun(shared, run.weights(), all.sample((int) size, random), random);
            run.show(true);
            if (coordinates.isHeld() || coordinates.isStep()) {
                run.steepen(1);
            }
            int passes = (int) Math.max(DecaySearch.STAGE_PASSES, Math.min(2 * POLISH_PASSES, GROWTH_WORK / size));
            run.descend(decay, passes, 1e-5);
        }
        if (coordinates.isStep()) {
            run.useRealSteps();
            run.descend(decay, POLISH_PASSES, 1e-6);
        }
        return new MethodResult(coordinates.toNetwork(run.weights()), rowsSeen.doubleValue() / all.size(), decay, null);
    }
}
