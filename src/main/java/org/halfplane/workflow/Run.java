package org.halfplane.workflow;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.data.Progress;
import org.halfplane.geometry.Alignment;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.net.Network;
import org.halfplane.plot.View;
import org.halfplane.plot.region.Views;
import org.halfplane.train.Fit;
import org.halfplane.train.Problem;
import org.halfplane.train.Trace;
import org.halfplane.train.Trainer;
import org.halfplane.train.Watcher;
import org.jspecify.annotations.Nullable;

/** One watched fit of a workspace's recipe: it keeps the history and sends snapshots for the picture. */
public final class Run {
    /** No snapshots are sent sooner than this, so a quick fit replaces the picture without a flicker. */
    private static final long QUIET_NANOS = 60_000_000;

    private static final long FRAME_NANOS = 16_000_000;

    /**
     * @param axes a view whose axes suit the model
     * @param fit null until the fit has finished
     */
    public record Snapshot(
            Problem problem,
            Model model,
            Trace trace,
            View axes,
            @Nullable Fit fit) {}

    private final Workspace from;
    private final Problem problem;
    private final Recorder recorder;
    private @Nullable View axes;
    private int steps;
    private long nextFrame = System.nanoTime() + QUIET_NANOS;

    private Run(Workspace from, Progress progress) {
        this.from = from;
        problem = from.nextProblem(progress);
        progress.check();
        recorder = new Recorder(problem);
    }

    /** The workspace once trained: onward from a network that was built by hand, and otherwise from the seed. */
    public static Workspace train(Workspace from) {
        return from.adopt(train(from, new Pace(), Progress.NONE, snapshot -> {}));
    }

    public static Snapshot train(Workspace from, Pace pace, Progress progress, Consumer<Snapshot> snapshots) {
        Run run = new Run(from, progress);
        progress.check();
        Watcher watcher = new Watcher() {
            @Override
            public void step(Supplier<Network> current) {
                run.step(current, pace, snapshots);
                pace.await(progress);
            }

            @Override
            public void check() {
                progress.check();
            }
        };
        Optional<Network> built = run.handBuilt();
        return built.isPresent()
                ? run.finish(Trainer.resume(run.problem, built.get(), watcher), false)
                : run.finish(
                        Trainer.fit(run.problem, watcher), run.problem.recipe().method() == Recipe.Method.AUTO);
    }

    private Optional<Network> handBuilt() {
        return Optional.of(from)
                .filter(Workspace::byHand)
                .flatMap(hand -> Transfer.of(hand.model(), problem))
                .filter(network -> network.hidden() == problem.recipe().hidden())
                .map(network -> new Network(
                        problem.shape(), network.weights(), problem.recipe().beta(), network.nodes()));
    }

    private void step(Supplier<Network> current, Pace pace, Consumer<Snapshot> snapshots) {
        int number = steps++;
        boolean shown = pace.isPaused() || System.nanoTime() - nextFrame >= 0 || (number == 0 && pace.isSlowed());
        if (shown || recorder.wants(number)) {
            recorder.add(number, current.get());
        }
        if (shown) {
            Network network = recorder.last().network();
            Model model = problem.model(network).edit(network);
            axes = axes == null ? axes(model) : axes;
            snapshots.accept(new Snapshot(problem, model, recorder.trace(false), axes, null));
            nextFrame = System.nanoTime() + FRAME_NANOS;
        }
    }

    private Snapshot finish(Fit fit, boolean reorder) {
        Model model = fit.model();
        if (reorder && from.isSettled()) {
            Alignment alignment = new Alignment(model, from.model());
            Network network = model.network();
            model = model.restate(
                    network.shape().outputs() > 1 ? alignment.reorderAndMirror(network) : alignment.reorder(network));
        }
        if (reorder && steps > 0) {
            recorder.restate(new Alignment(problem.model(recorder.last().network()), model)::reorderAndMirror);
        }
        // The result takes the place of the last step, but never of the start.
        recorder.add(steps > 1 ? steps - 1 : steps, model.network());
        return new Snapshot(problem, model, recorder.trace(!model.origin().edited()), axes(model), fit);
    }

    /** The axes stay while the network is tuned, and are chosen again for new inputs or a new target. */
    private View axes(Model model) {
        boolean same = from.isSettled()
                && from.model()
                        .encoding()
                        .featureNames()
                        .equals(model.encoding().featureNames())
                && from.model().target().names().equals(model.target().names());
        return same || from.view().chosen()
                ? Views.suiting(from.view(), problem, model)
                : Views.best(from.view(), problem, model);
    }
}
