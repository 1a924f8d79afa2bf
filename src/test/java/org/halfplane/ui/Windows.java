package org.halfplane.ui;

import org.halfplane.io.prefs.UserFolder;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.workflow.Workspace;

/** A window's state for a test, with no window. */
public final class Windows {
    private Windows() {}

    /** Every question is cancelled. */
    public static WindowState state(Workspace first, JobThreads threads) {
        return new WindowState(first, threads, new ScriptedDialogs(), UserFolder.usual());
    }
}
