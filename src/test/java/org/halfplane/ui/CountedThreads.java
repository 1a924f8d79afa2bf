package org.halfplane.ui;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.halfplane.ui.state.jobs.JobThreads;

/** Real threads that know how many jobs and deliveries are outstanding. */
public final class CountedThreads {
    private static final Executor POOL = JobThreads.around(Runnable::run).background();

    private final AtomicInteger outstanding = new AtomicInteger();
    private final JobThreads threads;

    public CountedThreads(Executor ui) {
        threads = new JobThreads(job -> POOL.execute(counted(job)), job -> ui.execute(counted(job)));
    }

    public JobThreads threads() {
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
