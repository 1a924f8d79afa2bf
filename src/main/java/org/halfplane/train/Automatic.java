package org.halfplane.train;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.UnaryOperator;
import org.halfplane.data.Seeds;
import org.halfplane.net.Network;

/** The method with nothing to tune, as docs/methods.md describes it. One object makes one fit. */
final class Automatic {
    /** The decay and the starts are searched on at most this many rows. */
    private static final int SEARCH_ROWS = 32_768;

    private static final int PREVIEW_ROWS = 2_048;
    private static final int HOPS = 3;
    private static final int STEEPENINGS = 6;

    /** The most passes for a race's winner, and for a network that has had no walk. */
    private static final int POLISH = 100;

    private static final int RESUMED = 400;

    /** Rows to be seen at each size of a table that outgrows the search. */
    private static final int GROWTH_WORK = 25_000_000;

    /** The walk's runs are cut short, which itself restrains them. A run that goes all the way needs more decay. */
    private static final double FOR_FULL_DESCENT = 1.5;

    /** Too little to shift a logistic regression, unless its classes can be separated and its weights run away. */
    private static final double SLIGHT_DECAY = 1e-3;

    private final Problem problem;
    private final Watcher watcher;
    private final SplittableRandom random;
    private final Sample all;
    private final Sample searched;
    private final LongAdder rowsSeen = new LongAdder();

    Automatic(Problem problem, Watcher watcher) {
        this.problem = problem;
        this.watcher = watcher;
        random = Seeds.VALIDATION.from(problem.recipe().seed());
        watcher.check();
        all = Sample.of(problem);
        watcher.check();
        searched = all.thin(SEARCH_ROWS, random);
    }

    Outcome fit() {
        Run.Setting setting = setting(Trainer.start(problem), Arrangement::settled, watcher);
        Walk walk = walk(setting);
        double decay = chooseDecay(walk, setting.space());
        if (setting.space().isStep()) {
            walk.each(run -> steepen(run, decay, true));
        }
        Run winner = walk.race(decay);
        winner.show(true);
        for (int hop = 0; hop < HOPS; hop++) {
            winner.explore(decay, POLISH / 2);
        }
        winner.descend(decay, POLISH);
        return finish(setting, winner, decay);
    }

    /** Descends from this network alone, with the decay that a fresh search chooses. */
    Outcome resume(Network from) {
        Run.Setting setting = setting(from, Arrangement::oriented, watcher);
        Run.Setting search = setting(Trainer.start(problem), UnaryOperator.identity(), Watcher.NONE);
        double decay = chooseDecay(walk(search), search.space());
        Run run = run(setting, from);
        if (setting.space().isStep()) {
            run.steepen(0);
            run.descend(decay, POLISH);
            steepen(run, decay, false);
        } else if (setting.space().isHeld()) {
            run.steepen(1);
        }
        run.descend(decay, RESUMED, 1e-6);
        return finish(setting, run, decay);
    }

    /** Logistic regression. Where the likelihood has no maximum, the decay is chosen as for any network. */
    Outcome logistic() {
        Network start = Trainer.start(problem);
        Run.Setting setting = setting(start, UnaryOperator.identity(), watcher);
        Run run = run(setting, start);
        run.descend(SLIGHT_DECAY, RESUMED / 2, 1e-7);
        double loss = run.loss(searched.rows());
        boolean separable = run.value() - loss > 0.02 * loss;
        double decay = separable ? walk(setting).chooseDecay() : SLIGHT_DECAY;
        run.descend(decay, RESUMED / 2, 1e-7);
        return finish(setting, run, decay);
    }

    private Run.Setting setting(Network start, UnaryOperator<Network> arrange, Watcher shownTo) {
        Space space = new Space(problem, start);
        Preview preview = new Preview(space, searched.thin(PREVIEW_ROWS, random).rows(), arrange, shownTo);
        preview.offer(space.enter(start));
        return new Run.Setting(space, watcher, preview, rowsSeen);
    }

    private Run run(Run.Setting setting, Network from) {
        Run run = new Run(setting, setting.space().enter(from), searched, random);
        run.show(true);
        return run;
    }

    private Walk walk(Run.Setting setting) {
        SplittableRandom starts = Seeds.START.from(problem.recipe().seed());
        Space space = setting.space();
        Walk walk = new Walk(setting, searched, () -> space.enter(Start.spread(problem, all.ids(), starts)), random);
        walk.leader().show(true);
        return walk;
    }

    /** Sharp edges hardly feel distant rows, so a held network finds its lines while free, and is then steepened. */
    private static double chooseDecay(Walk walk, Space space) {
        double free = walk.chooseDecay();
        if (!space.isHeld()) {
            return FOR_FULL_DESCENT * free;
        }
        walk.each(run -> steepen(run, free, false));
        return FOR_FULL_DESCENT * walk.chooseDecay(3 * free);
    }

    /** With {@code explore}, nodes may also move, since a soft node that served well can make a useless step. */
    private static void steepen(Run run, double decay, boolean explore) {
        for (int left = STEEPENINGS; left > 0; left--) {
            run.steepen(1.0 / left);
            run.descend(decay, explore ? Walk.STAGE : Walk.STAGE / 2);
            if (explore) {
                run.explore(decay, Walk.STAGE);
            }
        }
    }

    /** Brings in the rows that the search left out, eight times as many at a time, and then makes steps real. */
    private Outcome finish(Run.Setting setting, Run found, double decay) {
        Space space = setting.space();
        Run run = found;
        for (long size = SEARCH_ROWS; size < all.size(); ) {
            size = 16 * size < all.size() ? 8 * size : all.size();
            run = new Run(setting, run.weights(), all.thin((int) size, random), random);
            run.show(true);
            if (space.isHeld() || space.isStep()) {
                run.steepen(1);
            }
            run.descend(decay, (int) Math.max(Walk.STAGE, Math.min(2 * POLISH, GROWTH_WORK / size)), 1e-5);
        }
        if (space.isStep()) {
            run.harden();
            run.descend(decay, POLISH, 1e-6);
        }
        return new Outcome(space.leave(run.weights()), rowsSeen.doubleValue() / all.size(), decay, null);
    }
}
