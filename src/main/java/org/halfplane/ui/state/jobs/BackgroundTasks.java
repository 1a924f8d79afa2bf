package org.halfplane.ui.state.jobs;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.ui.state.Messages;
import org.jspecify.annotations.Nullable;

/**
 * Starts all background work. A task is a job that the user asked for, which the status bar shows and can cancel.
 *
 * @param running the tasks that are running or waiting, oldest first; read-only
 */
public record BackgroundTasks(JobThreads threads, Messages messages, ObservableList<Task> running) {
    public final class Task {
        private final String title;
        private final LatestJob runner;
        private final Runnable cancelled;
        private @Nullable Runnable submit;

        private <T> Task(String title, Job<T> job, Consumer<T> done, Consumer<Throwable> failed, Runnable cancelled) {
            this.title = title;
            this.cancelled = cancelled;
            runner = latestJob(thrown -> end(() -> failed.accept(thrown)));
            submit = () -> runner.submit(job, result -> end(() -> done.accept(result)));
        }

        public String title() {
            return title;
        }

        public ReadOnlyDoubleProperty progressProperty() {
            return runner.progressProperty();
        }

        /** Does nothing if it has started already. */
        public void start() {
            Runnable first = submit;
            submit = null;
            if (first != null) {
                first.run();
            }
        }

        /** Does nothing once the task has begun to replace a file. Its result then arrives as usual. */
        public void cancel() {
            if (running.contains(this) && runner.cancel()) {
                end(cancelled);
            }
        }

        private void end(Runnable outcome) {
            running.remove(this);
            outcome.run();
        }
    }

    public BackgroundTasks(JobThreads threads, Messages messages) {
        this(threads, messages, FXCollections.observableArrayList());
    }

    /** Starts a task whose failure becomes a message. */
    public <T> void start(String title, Job<T> job, Consumer<T> done) {
        add(title, job, done, messages::report, () -> {}).start();
    }

    /** Lists a task without starting it. Exactly one of the three callbacks runs, after it has left the list. */
    public <T> Task add(String title, Job<T> job, Consumer<T> done, Consumer<Throwable> failed, Runnable cancelled) {
        Task task = new Task(title, job, done, failed, cancelled);
        running.add(task);
        return task;
    }

    /** A runner for jobs that the status bar does not show. A failure becomes a message. */
    public LatestJob latestJob() {
        return latestJob(messages::report);
    }

    /** Shows the failure of a job as a message. */
    public void report(Throwable thrown) {
        messages.report(thrown);
    }

    public LatestJob latestJob(Consumer<Throwable> failed) {
        return new LatestJob(threads, failed);
    }
}
