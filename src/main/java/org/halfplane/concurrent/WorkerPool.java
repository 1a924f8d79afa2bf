package org.halfplane.concurrent;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks among the cores.
 *
 * <p>A pass lasts tens of microseconds, about as long as an executor takes to wake a thread, so idle workers spin
 * briefly before they sleep, and running a {@link Job} allocates nothing. The caller always works too, so jobs can be
 * nested or run from several threads at once; workers join whichever has tasks left.
 */
public final class WorkerPool {
    /** The number of threads that share a job, counting the caller. Set with -Dhalfplane.threads. */
    public static final int SIZE = Math.max(
            1, Integer.getInteger("halfplane.threads", Runtime.getRuntime().availableProcessors()));

    private static final long SPIN_NANOS = 200_000;
    private static final AtomicReferenceArray<@Nullable Job> OPEN_JOBS = new AtomicReferenceArray<>(8);
    private static final AtomicInteger ASLEEP = new AtomicInteger();
    private static final Thread[] WORKERS = new Thread[SIZE - 1];

    static {
        for (int i = 0; i < WORKERS.length; i++) {
            WORKERS[i] = new Worker(i + 1);
            WORKERS[i].start();
        }
    }

    private WorkerPool() {}

    @FunctionalInterface
    public interface Task {
        /** No two tasks of one job run at once with the same {@code worker}, which is below {@link #SIZE}. */
        void run(int index, int worker);
    }

    /** Runs tasks 0 to count − 1, and throws what the first to fail threw. */
    public static void run(int count, Task task) {
        new Job(task).run(count);
    }

    /** A task that can be run many times without allocating, by one thread at a time. */
    public static final class Job {
        private final Task task;
        private final AtomicInteger unclaimed = new AtomicInteger();
        private final AtomicInteger unfinished = new AtomicInteger();
        private int count;
        private volatile @Nullable Thread waiting;
        private volatile @Nullable Throwable failure;

        public Job(Task task) {
            this.task = task;
        }

        public void run(int tasks) {
            count = tasks;
            failure = null;
            unfinished.set(tasks);
            unclaimed.set(tasks);
            int slot = tasks > 1 && SIZE > 1 ? offer(this) : -1;
            work(0);
            if (slot >= 0) {
                OPEN_JOBS.set(slot, null);
            }
            awaitWorkers();
            if (failure instanceof Error error) {
                throw error;
            } else if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }

        private boolean work(int worker) {
            boolean worked = false;
            for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
                if (unclaimed.compareAndSet(left, left - 1)) {
                    attempt(count - left, worker);
                    worked = true;
                }
            }
            return worked;
        }

        private void attempt(int index, int worker) {
            try {
                if (failure == null) {
                    task.run(index, worker);
                }
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            }
            if (unfinished.decrementAndGet() == 0) {
                LockSupport.unpark(waiting);
            }
        }

        private void awaitWorkers() {
            long since = System.nanoTime();
            boolean interrupted = false;
            while (unfinished.get() > 0) {
                if (System.nanoTime() - since < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else if (waiting == null) {
                    waiting = Thread.currentThread();
                } else {
                    LockSupport.park();
                    interrupted |= Thread.interrupted();
                }
            }
            waiting = null;
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static int offer(Job job) {
        for (int slot = 0; slot < OPEN_JOBS.length(); slot++) {
            if (OPEN_JOBS.compareAndSet(slot, null, job)) {
                if (ASLEEP.get() > 0) {
                    for (Thread helper : WORKERS) {
                        LockSupport.unpark(helper);
                    }
                }
                return slot;
            }
        }
        return -1;
    }

    private static final class Worker extends Thread {
        private final int worker;

        Worker(int worker) {
            super("halfplane-worker-" + worker);
            this.worker = worker;
            setDaemon(true);
        }

        @Override
        public void run() {
            long since = System.nanoTime();
            while (true) {
                if (joinOpenJob()) {
                    since = System.nanoTime();
                } else if (System.nanoTime() - since < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    ASLEEP.incrementAndGet();
                    if (!anyOpen()) {
                        LockSupport.park();
                    }
                    ASLEEP.decrementAndGet();
                    since = System.nanoTime();
                }
            }
        }

        private boolean joinOpenJob() {
            for (int slot = 0; slot < OPEN_JOBS.length(); slot++) {
                Job job = OPEN_JOBS.get(slot);
                if (job != null && job.work(worker)) {
                    return true;
                }
            }
            return false;
        }

        private static boolean anyOpen() {
            for (int slot = 0; slot < OPEN_JOBS.length(); slot++) {
                Job job = OPEN_JOBS.get(slot);
                if (job != null && job.unclaimed.get() > 0) {
                    return true;
                }
            }
            return false;
        }
    }
}
