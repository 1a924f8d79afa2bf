package org.halfplane.ui.state.jobs;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.concurrent.Progress;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * A value that is computed in the background, and again whenever its key changes, but only while it is shown. It is null
 * until the first result and after a failure. While a new result is computed, it keeps the one before.
 */
public final class DerivedValue<T> extends SimpleObjectProperty<@Nullable T> {
    /** A job, and a key that is equal for jobs that would give the same result. */
    public record Request<T>(Object key, Job<T> job) {}

    private final LatestJob runner;
    private final ObservableValue<Boolean> shown;
    private final Supplier<Request<T>> request;
    private @Nullable Object requestedKey;

    /** It asks for a request now, and whenever {@code shown} or one of the {@code sources} changes. */
    public DerivedValue(
            BackgroundTasks tasks,
            ObservableValue<Boolean> shown,
            Supplier<Request<T>> request,
            ObservableValue<?>... sources) {
        runner = tasks.latestJob(thrown -> {
            set(null);
            tasks.report(thrown);
        });
        this.shown = shown;
        this.request = request;
        Changes.onAny(this::refresh, sources);
        shown.subscribe(on -> refresh());
    }

    /** A value that depends on the workspace alone. It is throttled, so it may lag a little behind a drag. */
    public static <T> DerivedValue<T> of(
            WorkspaceEditor editor,
            BackgroundTasks tasks,
            ObservableValue<Boolean> shown,
            Function<Workspace, ?> key,
            BiFunction<Workspace, Progress, T> compute) {
        Supplier<Request<T>> request = () -> {
            Workspace now = editor.workspace();
            return new Request<>(key.apply(now), progress -> compute.apply(now, progress));
        };
        DerivedValue<T> value = new DerivedValue<>(tasks, shown, request, editor.workspaceProperty());
        value.runner.throttled();
        return value;
    }

    /** Drops the current value, for when it would mislead until the next one is ready. */
    public void discard() {
        runner.cancel();
        requestedKey = null;
        set(null);
        refresh();
    }

    /** Call it after changing something that the request depends on and that is not one of the sources. */
    public void refresh() {
        if (shown.getValue()) {
            Request<T> next = request.get();
            if (!next.key().equals(requestedKey)) {
                requestedKey = next.key();
                runner.submit(next.job(), this::set);
            }
        } else if (runner.busyProperty().get()) {
            runner.cancel();
            requestedKey = null;
        }
    }
}
