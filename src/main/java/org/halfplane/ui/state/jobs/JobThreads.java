package org.halfplane.ui.state.jobs;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.halfplane.concurrent.JobClock;

/** Where jobs run, where their results arrive, and the clock that paces them. */
public record JobThreads(Executor background, Executor ui, JobClock clock) {
    public JobThreads(Executor background, Executor ui) {
        this(background, ui, JobClock.SYSTEM);
    }

    /** A pool of daemon threads, whose results arrive through {@code ui}. */
    public static JobThreads around(Executor ui) {
        ThreadFactory daemons = task -> {
            Thread thread = new Thread(task, "halfplane-job");
            thread.setDaemon(true);
            return thread;
        };
        return new JobThreads(Executors.newCachedThreadPool(daemons), ui);
    }
}
