package org.halfplane.ui;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.halfplane.ui.state.Threads;

/** Real threads that know how many jobs and deliveries are outstanding. */
public final class CountedThreads {
    private static final Executor POOL = Threads.around(Runnable::run).background();

    private final AtomicInteger outstanding = new AtomicInteger();
    private final Threads threads;

    public CountedThreads(Executor ui) {
        threads = new Threads(job -> POOL.execute(counted(job)), job -> ui.execute(counted(job)));
    }

    public Threads threads() {
        return threads;
    }

    public int outstanding() {
        return outstanding.get();
    }

    private Runnable counted(Runnable job) {
        outstanding.incrementAndGet();
        return () -> {
            try {
                job.run();
            } finally {
                outstanding.decrementAndGet();
            }
        };
    }
}
