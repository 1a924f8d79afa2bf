package org.halfplane.ui.state;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Where jobs run and where their results arrive. */
public record Threads(Executor background, Executor ui) {
    public static Threads around(Executor ui) {
        return new Threads(
                Executors.newCachedThreadPool(task -> {
                    Thread thread = new Thread(task, "halfplane-job");
                    thread.setDaemon(true);
                    return thread;
                }),
                ui);
    }
}
