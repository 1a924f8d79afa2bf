package org.halfplane.ui.state.files;

import java.nio.file.Path;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.io.prefs.RecentFiles;
import org.halfplane.ui.state.jobs.BackgroundTasks;

/** The recent files, newest first, which are read and written in the background. Do not change {@code files}. */
public record RecentFileList(BackgroundTasks tasks, RecentFiles stored, ObservableList<Path> files) {
    public RecentFileList(BackgroundTasks tasks, RecentFiles stored) {
        this(tasks, stored, FXCollections.observableArrayList());
        tasks.latestJob().submit(progress -> stored.list(), files::setAll);
    }

    void add(Path file) {
        tasks.latestJob().submit(progress -> stored.add(file), files::setAll);
    }
}
