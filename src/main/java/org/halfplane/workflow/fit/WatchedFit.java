package org.halfplane.workflow.fit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.halfplane.concurrent.Progress;
import org.halfplane.geometry.NodeAlignment;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.problem.Problem;
import org.halfplane.train.Fit;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.NetworkTransfer;
import org.jspecify.annotations.Nullable;

/** One fit of a workspace's recipe, which records its steps and sends snapshots for the window to draw. */
public final class WatchedFit {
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
            FitTrace trace,
            ViewSettings axes,
            @Nullable Fit fit) {}

    private final Workspace from;
    private final Problem problem;
    private final TraceRecorder recorder;
    private @Nullable ViewSettings axes;
    private int steps;
    private long nextFrame;

    private WatchedFit(Workspace from, FitPace pace, Progress progress) {
        this.from = from;
        nextFrame = pace.clock.nanos() + QUIET_NANOS;
        problem = from.nextProblem(progress);
        progress.check();
        recorder = new TraceRecorder(problem);
    }

    /** The trained workspace. Training continues from a hand-built network, and otherwise starts from the seed. */
    public static Workspace train(Workspace from) {
        return from.withFit(train(from, new FitPace(), Progress.NONE, snapshot -> {}));
    }

    public static Snapshot train(Workspace from, FitPace pace, Progress progress, Consumer<Snapshot> snapshots) {
        WatchedFit run = new WatchedFit(from, pace, progress);
        progress.check();
        FitWatcher watcher = new FitWatcher() {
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
        boolean automatic = run.problem.recipe().network().method() == TrainingMethod.AUTO;
        return built.isPresent()
                ? run.finish(Trainer.resume(run.problem, built.get(), watcher), false)
                : run.finish(Trainer.fit(run.problem, watcher), automatic);
    }

    private Optional<Network> handBuilt() {
        NetworkRecipe wanted = problem.recipe().network();
        Optional<Network> carried = from.byHand() ? NetworkTransfer.of(from.model(), problem) : Optional.empty();
        return carried.filter(network -> network.hidden() == wanted.hidden())
                .map(network -> new Network(problem.shape(), network.weights(), wanted.beta(), network.nodes()));
    }

    private void step(Supplier<Network> current, FitPace pace, Consumer<Snapshot> snapshots) {
        int number = steps++;
        boolean shown = pace.isPaused() || pace.clock.nanos() - nextFrame >= 0 || (number == 0 && pace.isSlowed());
        if (shown || recorder.wants(number)) {
            recorder.add(number, current.get());
        }
        if (shown) {
            Network network = recorder.last().network();
            Model model = problem.model(network).withEditedNetwork(network);
            axes = axes == null ? axes(model) : axes;
            snapshots.accept(new Snapshot(problem, model, recorder.trace(false), axes, null));
            nextFrame = pace.clock.nanos() + FRAME_NANOS;
        }
    }

    private Snapshot finish(Fit fit, boolean reorder) {
        Model model = fit.model();
        if (reorder && from.isFinished()) {
            NodeAlignment alignment = new NodeAlignment(model, from.model());
            Network network = model.network();
            model = model.withEquivalentNetwork(
                    network.shape().outputs() > 1 ? alignment.reorderAndMirror(network) : alignment.reorder(network));
        }
        if (reorder && steps > 0) {
            recorder.transformSteps(
                    new NodeAlignment(problem.model(recorder.last().network()), model)::reorderAndMirror);
        }
        // The final network replaces the last recorded step, unless that step is the starting weights.
        recorder.add(steps > 1 ? steps - 1 : steps, model.network());
        return new Snapshot(problem, model, recorder.trace(!model.origin().edited()), axes(model), fit);
    }

    /** Keeps the axes if only the network changed, and chooses them again for new inputs or a new target. */
    private ViewSettings axes(Model model) {
        ViewSettings view = from.view();
        Model before = from.model();
        boolean sameFeatures =
                before.encoding().featureNames().equals(model.encoding().featureNames());
        boolean sameAnswers = before.target().names().equals(model.target().names());
        boolean keep = view.chosen() || (from.isFinished() && sameFeatures && sameAnswers);
        return keep ? ViewChooser.suiting(view, problem, model) : ViewChooser.best(view, problem, model);
    }
}
