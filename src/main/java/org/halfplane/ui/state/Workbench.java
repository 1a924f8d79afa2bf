package org.halfplane.ui.state;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.BoundaryOverlay;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.training.RetrainPolicy;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.UndoHistory;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** The current workspace and the one door through which it changes. Use it on the JavaFX thread. */
public final class Workbench {
    /** For {@link #selectedRow} and {@link #hoveredNode}. */
    public static final int NONE = -1;

    private final JobThreads threads;
    private final ObjectProperty<Workspace> workspace;
    private final UndoHistory history = new UndoHistory(Runtime.getRuntime().maxMemory() / 8);
    private final StringProperty undoName = new SimpleStringProperty("");
    private final StringProperty redoName = new SimpleStringProperty("");
    private final Messages messages = new Messages();
    private final DisplayState display = new DisplayState();
    private final BackgroundTasks tasks;
    private final TrainingControl training;
    private final RetrainPolicy retraining;
    private final IntegerProperty selectedRow = new SimpleIntegerProperty(NONE);
    private final IntegerProperty hoveredNode = new SimpleIntegerProperty(NONE);
    private final ObservableList<BoundaryOverlay> overlays = FXCollections.observableArrayList();
    private BiConsumer<Workspace, Runnable> gate = (loaded, show) -> show.run();

    /** The name of the drag under way, whose changes are undone together. */
    private String gesture = "";

    private BackgroundTasks.@Nullable Task loading;

    public Workbench(Workspace first, JobThreads threads) {
        this.threads = threads;
        workspace = new SimpleObjectProperty<>(first);
        tasks = new BackgroundTasks(threads);
        training = new TrainingControl(this);
        retraining = new RetrainPolicy(this);
    }

    /** Trains the first workspace if it is untrained. That is not an edit, and cannot be undone. */
    public void start() {
        training.restart(workspace().isUntrained());
    }

    public Workspace workspace() {
        return workspace.get();
    }

    /** It changes at every frame of training and of a drag, so listen to a part of it with {@link #watch}. */
    public ReadOnlyObjectProperty<Workspace> workspaceProperty() {
        return workspace;
    }

    /** Calls the listener now, and whenever that part of the workspace is no longer equal to what it was. */
    public <T> void watch(Function<Workspace, T> part, Consumer<T> listener) {
        workspace.map(part).addListener((value, was, is) -> listener.accept(is));
        listener.accept(part.apply(workspace()));
    }

    /**
     * Makes a quick change that can be undone. A changed table or setting retrains, unless that is switched off or
     * suspended. A {@link BadInput} becomes a message and changes nothing.
     */
    public void edit(String name, UnaryOperator<Workspace> change) {
        settle();
        drag(name, change);
        settle();
    }

    /** As {@link #edit}, but all the changes under one name until {@link #settle} are undone together. */
    public void drag(String name, UnaryOperator<Workspace> change) {
        Workspace before = workspace();
        Workspace after;
        try {
            after = change.apply(before);
        } catch (BadInput refused) {
            messages.report(refused);
            return;
        }
        if (after.equals(before)) {
            return;
        }
        if (!name.equals(gesture)) {
            checkpoint(name);
            gesture = name;
        }
        show(after);
        retraining.afterEdit(before, after);
    }

    public void settle() {
        gesture = "";
    }

    public void changeRecipe(String name, UnaryOperator<Recipe> change) {
        edit(name, now -> now.withRecipe(change.apply(now.recipe())));
    }

    public <T> void set(Setting<T> setting, T value) {
        changeRecipe(setting.title(), recipe -> recipe.with(setting, value));
    }

    /** Changes how the picture is looked at, such as its zoom, which takes no place in the undo history. */
    public void look(UnaryOperator<ViewSettings> change) {
        show(workspace().withView(change.apply(workspace().view())));
    }

    /**
     * Replaces the workspace by one that is made in the background, and trains it if it is
     * {@linkplain Workspace#untrained untrained}. It can be cancelled and undone, and a failure changes nothing.
     */
    public void load(String name, Job<Workspace> job) {
        load(name, job, loaded -> {}, messages::report);
    }

    public void load(String name, Job<Workspace> job, Consumer<Workspace> done, Consumer<Throwable> failed) {
        if (loading != null) {
            loading.cancel();
        }
        loading = tasks.start(name, job, loaded -> gate.accept(loaded, () -> replace(name, loaded, done)), failed);
    }

    private void replace(String name, Workspace loaded, Consumer<Workspace> done) {
        training.stop();
        messages.clear();
        checkpoint(name);
        show(loaded);
        done.accept(loaded);
        training.restart(loaded.isUntrained());
    }

    /** The gate is given each loaded workspace and the action that shows it, which it may first ask the user about. */
    public void gate(BiConsumer<Workspace, Runnable> other) {
        gate = other;
    }

    /** Runs a long job, such as a save, with its progress in the status bar. A failure becomes a message. */
    public <T> void work(String title, Job<T> job, Consumer<T> done) {
        tasks.start(title, job, done, messages::report);
    }

    /**
     * A value that is worked out in the background whenever {@code key} changes while {@code active} is true. It is
     * null until the first result. A job that checks its progress gives way to a newer one; one that does not still
     * delivers, and so follows a drag.
     */
    public <T> ReadOnlyObjectProperty<@Nullable T> derive(
            Function<Workspace, ?> key, BiFunction<Workspace, Progress, T> compute, ObservableValue<Boolean> active) {
        return new DerivedValue<>(this, key, compute, active);
    }

    public void undo() {
        travel(history::undo);
    }

    public void redo() {
        travel(history::redo);
    }

    /** Empty when there is nothing to undo. */
    public ReadOnlyStringProperty undoNameProperty() {
        return undoName;
    }

    public ReadOnlyStringProperty redoNameProperty() {
        return redoName;
    }

    public JobThreads threads() {
        return threads;
    }

    public TrainingControl training() {
        return training;
    }

    public Messages messages() {
        return messages;
    }

    public BackgroundTasks tasks() {
        return tasks;
    }

    public DisplayState display() {
        return display;
    }

    /** A row of the table, marked in the plot and in the Table tab. */
    public IntegerProperty selectedRow() {
        return selectedRow;
    }

    /** The hidden node under the pointer, wherever it is shown. */
    public IntegerProperty hoveredNode() {
        return hoveredNode;
    }

    /** Other models whose boundaries the region plot draws. */
    public ObservableList<BoundaryOverlay> overlays() {
        return overlays;
    }

    public RetrainPolicy retraining() {
        return retraining;
    }

    public void checkpoint(String name) {
        settle();
        history.remember(name, workspace());
        nameHistory();
    }

    public void show(Workspace next) {
        if (next.table() != workspace().table()) {
            selectedRow.set(NONE);
        }
        if (hoveredNode.get() >= next.model().network().hidden()) {
            hoveredNode.set(NONE);
        }
        if (!next.isStale()) {
            training.clearRefusal();
        }
        workspace.set(next);
    }

    private void travel(Function<Workspace, Optional<Workspace>> move) {
        settle();
        move.apply(workspace()).ifPresent(other -> {
            training.stop();
            show(other);
            retraining.catchUp();
        });
        nameHistory();
    }

    private void nameHistory() {
        undoName.set(history.undoName());
        redoName.set(history.redoName());
    }
}
