package org.halfplane.ui.state.files;

import java.nio.file.Path;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.io.prefs.RecentFiles;
import org.halfplane.ui.state.jobs.BackgroundTasks;

/** The list of recent files, which is read and written in the background. */
public final class RecentFileList {
    private final BackgroundTasks tasks;
    private final RecentFiles stored;
    private final ObservableList<Path> files = FXCollections.observableArrayList();

    public RecentFileList(BackgroundTasks tasks, RecentFiles stored) {
        this.tasks = tasks;
        this.stored = stored;
        tasks.latestJob().submit(progress -> stored.list(), files::setAll);
    }

    /** Newest first. Read-only. */
    public ObservableList<Path> files() {
        return files;
    }

    void add(Path file) {
        tasks.latestJob().submit(progress -> stored.add(file), files::setAll);
    }
}
