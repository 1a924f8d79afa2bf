package org.halfplane.ui.state.training;

import java.util.concurrent.atomic.AtomicReference;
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
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.text.BadInput;
import org.halfplane.train.Fit;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.fit.FitPace;
import org.halfplane.workflow.fit.WatchedFit;
import org.jspecify.annotations.Nullable;

/** Train, pause, step, stop and new start. */
public final class TrainingControl {
    public enum State {
        IDLE,
        RUNNING,
        PAUSED
    }

    private final Workbench bench;
    private final LatestJob slot;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private final ObjectProperty<@Nullable Fit> lastFit = new SimpleObjectProperty<>();
    private final StringProperty refusal = new SimpleStringProperty("");
    private final BooleanProperty onChange = new SimpleBooleanProperty(true);
    private final DoubleProperty automaticSpeed = new SimpleDoubleProperty(Double.POSITIVE_INFINITY);
    private final DoubleProperty backpropSpeed = new SimpleDoubleProperty(Double.POSITIVE_INFINITY);

    /** The current run's, and what tells its snapshots from those of a run before it. */
    private FitPace pace = new FitPace();

    private boolean slowed;

    public TrainingControl(Workbench bench) {
        this.bench = bench;
        slot = new LatestJob(bench.threads(), this::fail);
        automaticSpeed.addListener(changed -> applySpeed());
        backpropSpeed.addListener(changed -> applySpeed());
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
    public BooleanProperty onChangeProperty() {
        return onChange;
    }

    /** Steps or epochs a second; infinity for as fast as it goes. */
    public DoubleProperty speedProperty(TrainingMethod method) {
        return method == TrainingMethod.AUTO ? automaticSpeed : backpropSpeed;
    }

    /** Starts a fit, or lets a paused one go on. */
    public void train() {
        if (state.get() == State.IDLE) {
            bench.checkpoint("Train");
            start(false);
        } else {
            hold(false);
        }
    }

    /** The one button: pauses a running fit, and otherwise trains. */
    public void toggle() {
        if (state.get() == State.RUNNING) {
            hold(true);
        } else {
            train();
        }
    }

    /** One step of a paused fit. With no fit under way, it starts one and pauses on the starting weights. */
    public void step() {
        switch (state.get()) {
            case IDLE -> {
                bench.checkpoint("Train");
                start(true);
            }
            case RUNNING -> hold(true);
            case PAUSED -> pace.step();
        }
    }

    /** Ends the fit and keeps the network on screen. */
    public void stop() {
        slot.cancel();
        pace = new FitPace();
        state.set(State.IDLE);
    }

    /** Trains from the next seed, whatever was built by hand. */
    public void newStart() {
        boolean paused = state.get() == State.PAUSED;
        Workspace now = bench.workspace();
        bench.checkpoint("New start");
        bench.show(now.withRecipe(
                        now.recipe().with(DataRecipe.SEED, now.recipe().data().seed() + 1))
                .forgetHand());
        start(paused);
    }

    /** After a change: a fit under way begins again, and an idle bench retrains if it should. */
    public void restart(boolean evenIfIdle) {
        if (state.get() != State.IDLE || evenIfIdle) {
            start(state.get() == State.PAUSED);
        }
    }

    public void clearRefusal() {
        refusal.set("");
    }

    private void start(boolean paused) {
        Workspace from = bench.workspace();
        FitPace own = new FitPace();
        pace = own;
        slowed = false;
        hold(paused);
        applySpeed();
        AtomicReference<WatchedFit.@Nullable Snapshot> newest = new AtomicReference<>();
        slot.replace(
                progress -> WatchedFit.train(from, own, progress, snapshot -> {
                    if (newest.getAndSet(snapshot) == null) {
                        bench.threads().ui().execute(() -> show(own, newest.getAndSet(null)));
                    }
                }),
                last -> finish(own, last));
    }

    private void hold(boolean paused) {
        pace.setPaused(paused);
        slowed |= paused;
        state.set(paused ? State.PAUSED : State.RUNNING);
    }

    private void applySpeed() {
        double speed =
                speedProperty(bench.workspace().recipe().network().method()).get();
        slowed |= Double.isFinite(speed);
        pace.setSpeed(speed);
    }

    private void show(FitPace of, WatchedFit.@Nullable Snapshot snapshot) {
        if (of == pace && snapshot != null) {
            refusal.set("");
            bench.show(bench.workspace().adopt(snapshot));
        }
    }

    private void finish(FitPace of, WatchedFit.Snapshot last) {
        Fit fit = last.fit();
        if (fit != null) {
            lastFit.set(new Fit(
                    last.model(), slowed ? Double.NaN : fit.seconds(), fit.passes(), fit.decay(), fit.trouble()));
        }
        state.set(State.IDLE);
        show(of, last);
    }

    private void fail(Throwable thrown) {
        state.set(State.IDLE);
        if (thrown instanceof BadInput) {
            refusal.set(Painting.lacksAClass(bench.workspace()) ? "" : FaultMessage.describe(thrown));
        } else {
            bench.messages().report(thrown);
        }
    }
}
