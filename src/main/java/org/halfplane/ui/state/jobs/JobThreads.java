package org.halfplane.ui.state.jobs;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Where jobs run and where their results arrive. */
public record JobThreads(Executor background, Executor ui) {
    public static JobThreads around(Executor ui) {
        return new JobThreads(
                Executors.newCachedThreadPool(task -> {
                    Thread thread = new Thread(task, "halfplane-job");
                    thread.setDaemon(true);
                    return thread;
                }),
                ui);
    }
}
