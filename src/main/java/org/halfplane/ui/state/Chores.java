package org.halfplane.ui.state;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The long jobs that the user asked for, such as reading and saving, which the status bar shows and can cancel. */
public final class Chores {
    public final class Chore {
        private final String title;
        private final Latest slot;
        private final ReadOnlyDoubleWrapper share = new ReadOnlyDoubleWrapper(-1);

        private Chore(String title, Consumer<Throwable> failed) {
            this.title = title;
            slot = new Latest(threads, failed);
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

    private final Threads threads;
    private final ObservableList<Chore> running = FXCollections.observableArrayList();

    Chores(Threads threads) {
        this.threads = threads;
    }

    /** Oldest first. Read-only. */
    public ObservableList<Chore> running() {
        return running;
    }

    <T> Chore start(String title, Job<T> job, Consumer<T> done, Consumer<Throwable> failed) {
        Chore chore = new Chore(title, failed);
        running.add(chore);
        chore.slot.replace(job, done);
        return chore;
    }
}
