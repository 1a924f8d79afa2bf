package org.halfplane.ui.state.jobs;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The long jobs that the user asked for, such as reading and saving, which the status bar shows and can cancel. */
public final class BackgroundTasks {
    public final class Task {
        private final String title;
        private final LatestJob slot;
        private final ReadOnlyDoubleWrapper share = new ReadOnlyDoubleWrapper(-1);

        private Task(String title, Consumer<Throwable> failed) {
            this.title = title;
            slot = new LatestJob(threads, failed);
            slot.onProgress(share::set);
            slot.busyProperty().addListener((busy, was, is) -> {
                if (!is) {
                    running.remove(this);
                }
            });
        }

        public String title() {
            return title;
        }

        /** From 0 to 1; negative while it is not known. */
        public ReadOnlyDoubleProperty shareProperty() {
            return share.getReadOnlyProperty();
        }

        public void cancel() {
            slot.cancel();
        }
    }

    private final JobThreads threads;
    private final ObservableList<Task> running = FXCollections.observableArrayList();

    public BackgroundTasks(JobThreads threads) {
        this.threads = threads;
    }

    /** Oldest first. Read-only. */
    public ObservableList<Task> running() {
        return running;
    }

    public <T> Task start(String title, Job<T> job, Consumer<T> done, Consumer<Throwable> failed) {
        Task chore = new Task(title, failed);
        running.add(chore);
        chore.slot.replace(job, done);
        return chore;
    }
}
