package org.halfplane.ui.state.training;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Network;
import org.halfplane.text.BadInput;
import org.halfplane.train.Fit;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.WorkspaceEditor.Cause;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.fit.FitPace;
import org.halfplane.workflow.fit.WatchedFit;
import org.jspecify.annotations.Nullable;

/** Starts, pauses, steps and stops fits, and decides when a change to the workspace calls for a new one. */
public final class TrainingControl {
    /** Scoring a larger table at every step would take the processor from its fit. */
    private static final int MOST_ROWS_SCORED_WHILE_TRAINING = 50_000;

    public enum State {
        IDLE,
        RUNNING,
        PAUSED
    }

    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final LatestJob runner;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private final ObjectProperty<@Nullable Fit> lastFit = new SimpleObjectProperty<>();
    private final StringProperty refusal = new SimpleStringProperty("");
    private final BooleanProperty retrainOnChange = new SimpleBooleanProperty(true);
    private final DoubleProperty automaticSpeed = new SimpleDoubleProperty(Double.POSITIVE_INFINITY);
    private final DoubleProperty backpropSpeed = new SimpleDoubleProperty(Double.POSITIVE_INFINITY);

    /** The current fit's pace, which also tells its snapshots from those of an earlier fit. */
    private FitPace pace = new FitPace();

    private boolean slowed;

    public TrainingControl(WorkspaceEditor editor, BackgroundTasks tasks) {
        this.editor = editor;
        this.tasks = tasks;
        runner = tasks.latestJob(this::fail);
        automaticSpeed.addListener(changed -> applySpeed());
        backpropSpeed.addListener(changed -> applySpeed());
        editor.onUserChange(this::retrainAfter);
        editor.workspaceProperty().subscribe(now -> refusal.set(now.isStale() ? refusal.get() : ""));
        restart(editor.workspace().isUntrained());
    }

    public ReadOnlyObjectProperty<State> stateProperty() {
        return state;
    }

    /** The last fit that ran to its end. Its seconds are NaN if it was paused or slowed. */
    public ReadOnlyObjectProperty<@Nullable Fit> lastFitProperty() {
        return lastFit;
    }

    /** Why the settings cannot be trained; empty if they can. */
    public ReadOnlyStringProperty refusalProperty() {
        return refusal;
    }

    /** Whether a changed setting retrains at once. */
    public BooleanProperty retrainOnChangeProperty() {
        return retrainOnChange;
    }

    /** Steps or epochs a second, or infinity for full speed. */
    public DoubleProperty speedProperty(TrainingMethod method) {
        return method == TrainingMethod.AUTO ? automaticSpeed : backpropSpeed;
    }

    /** Whether scores should follow the model: always, except while a large table is being trained on. */
    public BooleanBinding allowsScoring() {
        Callable<Boolean> isSmall = () -> editor.workspace().table().rows() <= MOST_ROWS_SCORED_WHILE_TRAINING;
        return state.isNotEqualTo(State.RUNNING).or(Bindings.createBooleanBinding(isSmall, editor.workspaceProperty()));
    }

    /** Starts a fit, or lets a paused one go on. */
    public void train() {
        if (state.get() == State.IDLE) {
            editor.checkpoint("Train");
            start(false);
        } else {
            setPaused(false);
        }
    }

    /** What the Train button does: pauses a running fit, and otherwise trains. */
    public void toggle() {
        if (state.get() == State.RUNNING) {
            setPaused(true);
        } else {
            train();
        }
    }

    /** One step of a paused fit. With no fit under way, it starts one and pauses on the starting weights. */
    public void step() {
        switch (state.get()) {
            case IDLE -> {
                editor.checkpoint("Train");
                start(true);
            }
            case RUNNING -> setPaused(true);
            case PAUSED -> pace.step();
        }
    }

    /** Ends the fit and keeps the network on screen. */
    public void stop() {
        runner.cancel();
        pace = new FitPace();
        state.set(State.IDLE);
    }

    /** Trains from other starting weights, whatever was built by hand. The held-out rows stay the same. */
    public void newStart() {
        int next = editor.workspace().recipe().get(NetworkRecipe.START) + 1;
        editor.edit(
                "New start",
                now -> now.withRecipe(now.recipe().with(NetworkRecipe.START, next))
                        .startingFromSeed());
        // The edit has started the fit already, unless retraining on change is off.
        if (state.get() == State.IDLE && editor.workspace().isStale()) {
            start(false);
        }
    }

    /** Undo, redo and loading can also bring a workspace that still needs its fit. */
    private void retrainAfter(WorkspaceEditor.Change change) {
        Workspace before = change.before();
        Workspace after = change.after();
        boolean retrains = retrainOnChange.get() && !after.byHand();
        boolean isDue = retrains && after.isStale();
        if (change.cause() != Cause.EDIT) {
            stop();
            restart(after.isUntrained() || (isDue && change.cause() == Cause.UNDO_OR_REDO));
            return;
        }
        boolean settingsChanged =
                after.table() != before.table() || !after.recipe().equals(before.recipe());
        Network network = after.model().network();
        if (!network.equals(before.model().network().withBeta(network.beta())) || after.problem() != before.problem()) {
            // Painting moves the model onto the new points, so it is not stale, but it has not been trained on them.
            boolean painted = after.isPainting() && after.table() != before.table();
            stop();
            restart(after.isUntrained() || (settingsChanged && isDue) || (painted && retrains));
        } else if (settingsChanged) {
            // Moving β, or putting a setting back, starts no fit. But a fit under way must use the new value.
            restart(isDue);
        }
    }

    /** Starts a fit under way again from the beginning. If there is none, starts one only if {@code evenIfIdle}. */
    private void restart(boolean evenIfIdle) {
        if (state.get() != State.IDLE || evenIfIdle) {
            start(state.get() == State.PAUSED);
        }
    }

    private void start(boolean paused) {
        Workspace from = editor.workspace();
        FitPace own = new FitPace(tasks.threads().clock());
        pace = own;
        slowed = false;
        setPaused(paused);
        applySpeed();
        AtomicReference<WatchedFit.@Nullable Snapshot> newest = new AtomicReference<>();
        Job<WatchedFit.Snapshot> fit = progress -> WatchedFit.train(from, own, progress, snapshot -> {
            if (newest.getAndSet(snapshot) == null) {
                tasks.threads().ui().execute(() -> show(own, newest.getAndSet(null)));
            }
        });
        runner.replace(fit, last -> finish(own, last));
    }

    private void setPaused(boolean paused) {
        pace.setPaused(paused);
        slowed |= paused;
        state.set(paused ? State.PAUSED : State.RUNNING);
    }

    private void applySpeed() {
        double speed =
                speedProperty(editor.workspace().recipe().network().method()).get();
        slowed |= Double.isFinite(speed);
        pace.setSpeed(speed);
    }

    private void show(FitPace ofFit, WatchedFit.@Nullable Snapshot snapshot) {
        if (ofFit == pace && snapshot != null) {
            refusal.set("");
            editor.showFit(snapshot);
        }
    }

    private void finish(FitPace ofFit, WatchedFit.Snapshot last) {
        Fit fit = last.fit();
        if (fit != null) {
            lastFit.set(new Fit(
                    last.model(), slowed ? Double.NaN : fit.seconds(), fit.passes(), fit.decay(), fit.trouble()));
        }
        state.set(State.IDLE);
        show(ofFit, last);
    }

    private void fail(Throwable thrown) {
        state.set(State.IDLE);
        if (thrown instanceof BadInput) {
            refusal.set(Painting.lacksAClass(editor.workspace()) ? "" : FaultMessage.describe(thrown));
        } else {
            tasks.report(thrown);
        }
    }
}
