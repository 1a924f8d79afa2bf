package org.halfplane.ui.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.halfplane.concurrent.JobClock;
import org.halfplane.ui.state.jobs.JobThreads;

/**
 * Runs background jobs and their deliveries on the test's own thread, in an order that depends only on a seed. When a job
 * reads the clock or sleeps, the user may act in the middle of it.
 */
final class SeededScheduler implements JobClock {
    private final SplittableRandom random;
    private final Runnable user;
    private final List<Runnable> jobs = new ArrayList<>();

    /** A job's worker threads report progress a varying number of times, so its posts are delivered as one batch. */
    private final List<Runnable> posted = new CopyOnWriteArrayList<>();

    private final Queue<List<Runnable>> deliveries = new ArrayDeque<>();
    private long now;
    private boolean inJob;
    private boolean interrupted;
    private int untilInterruption;
    private Throwable thrownInJob;

    SeededScheduler(SplittableRandom random, Runnable user) {
        this.random = random;
        this.user = user;
    }

    JobThreads threads() {
        return new JobThreads(jobs::add, posted::add, this);
    }

    boolean isIdle() {
        return jobs.isEmpty() && posted.isEmpty() && deliveries.isEmpty();
    }

    /** Runs any one of the waiting jobs, or the oldest delivery. */
    void step() {
        if (jobs.isEmpty() || random.nextBoolean()) {
            deliver();
            return;
        }
        planInterruption();
        inJob = true;
        jobs.remove(random.nextInt(jobs.size())).run();
        inJob = false;
        endBatch();
        if (thrownInJob != null) {
            throw new AssertionError("in the middle of a job: " + thrownInJob.getMessage(), thrownInJob);
        }
    }

    @Override
    public long nanos() {
        if (inJob && !interrupted && untilInterruption-- == 0) {
            interrupt();
        }
        now += 1_000_000;
        return now;
    }

    @Override
    public void sleep(long nanos) {
        now += nanos;
        interrupt();
    }

    private void planInterruption() {
        untilInterruption = random.nextBoolean() ? -1 : random.nextInt(1 << random.nextInt(9));
    }

    private void interrupt() {
        if (thrownInJob != null) {
            throw new CancellationException();
        }
        interrupted = true;
        try {
            deliver();
            user.run();
        } catch (RuntimeException | AssertionError e) {
            // The job would catch it and take it for a failure of its own.
            thrownInJob = e;
        }
        interrupted = false;
        planInterruption();
    }

    private void deliver() {
        endBatch();
        if (!deliveries.isEmpty()) {
            deliveries.remove().forEach(Runnable::run);
        }
    }

    private void endBatch() {
        if (!posted.isEmpty()) {
            deliveries.add(List.copyOf(posted));
            posted.clear();
        }
    }
}
