package org.halfplane.ui.state.files;

import java.nio.file.Path;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.halfplane.io.prefs.RecentFiles;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;

/** The list of recent files, which is read and written in the background. */
public final class RecentFileList {
    private final Workbench bench;
    private final RecentFiles stored;
    private final ObservableList<Path> files = FXCollections.observableArrayList();

    RecentFileList(Workbench bench, RecentFiles stored) {
        this.bench = bench;
        this.stored = stored;
        new LatestJob(bench.threads(), bench.messages()::report).follow(progress -> stored.list(), files::setAll);
    }

    /** Newest first. Read-only. */
    public ObservableList<Path> files() {
        return files;
    }

    void add(Path file) {
        new LatestJob(bench.threads(), bench.messages()::report).follow(progress -> stored.add(file), files::setAll);
    }
}
