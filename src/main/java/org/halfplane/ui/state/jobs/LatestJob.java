package org.halfplane.ui.state.jobs;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.halfplane.concurrent.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time, of which only the newest counts. A job that has been overtaken stops at its next
 * {@link Progress#check}. Call it on the JavaFX thread, where results and failures also arrive.
 */
public final class LatestJob {
    private static final int SPARING_RATIO = 24;
    /** Showing a result costs the JavaFX thread a layout, however little it took to work out. */
    private static final long SHORTEST_REST_NANOS = 80_000_000;

    private static final long LONGEST_REST_NANOS = 400_000_000;

    private final JobThreads threads;
    private final Consumer<Throwable> failed;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private DoubleConsumer shares = share -> {};
    private boolean sparing;
    private volatile long restUntil = System.nanoTime();
    private @Nullable Ticket<?> running;
    private @Nullable Ticket<?> waiting;

    public LatestJob(JobThreads threads, Consumer<Throwable> failed) {
        this.threads = threads;
        this.failed = failed;
    }

    /**
     * For work that must leave the cores to the main picture: no job starts until several times as long as the last one
     * took has passed, and from 80 to 400 ms.
     */
    public LatestJob sparing() {
        sparing = true;
        return this;
    }

    /** The result of any earlier job is dropped. */
    public <T> void replace(Job<T> job, Consumer<T> done) {
        cancel();
        follow(job, done);
    }

    /** An earlier job that finishes still delivers, so a picture keeps moving while the hand does. */
    public <T> void follow(Job<T> job, Consumer<T> done) {
        waiting = new Ticket<>(job, done);
        busy.set(true);
        if (running == null) {
            startNext();
        } else {
            running.overtaken = true;
        }
    }

    public void cancel() {
        waiting = null;
        if (running != null) {
            running.overtaken = true;
            running.dropped = true;
        }
        busy.set(false);
    }

    /** Whether a result is awaited. */
    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** Hears each whole per cent that the current job reports. */
    public void onProgress(DoubleConsumer listener) {
        shares = listener;
    }

    private void startNext() {
        Ticket<?> next = waiting;
        waiting = null;
        running = next;
        busy.set(next != null);
        if (next != null) {
            threads.background().execute(next);
        }
    }

    private final class Ticket<T> implements Runnable, Progress {
        private final Job<T> job;
        private final Consumer<T> done;
        private volatile boolean overtaken;
        private volatile int percent = -1;
        private boolean dropped;

        Ticket(Job<T> job, Consumer<T> done) {
            this.job = job;
            this.done = done;
        }

        @Override
        public void run() {
            long rest = restUntil - System.nanoTime();
            if (rest > 0) {
                LockSupport.parkNanos(rest);
            }
            // One that was overtaken while it rested gives its turn to the newest.
            Runnable outcome = rest > 0 && overtaken ? () -> {} : attempt();
            threads.ui().execute(() -> {
                try {
                    if (!dropped) {
                        outcome.run();
                    }
                } finally {
                    startNext();
                }
            });
        }

        private Runnable attempt() {
            long start = System.nanoTime();
            try {
                T result = job.run(this);
                return () -> done.accept(result);
            } catch (CancellationException unwanted) {
                return () -> {};
            } catch (RuntimeException | Error thrown) {
                return () -> failed.accept(thrown);
            } finally {
                long end = System.nanoTime();
                long rest = Math.max(SHORTEST_REST_NANOS, Math.min(LONGEST_REST_NANOS, SPARING_RATIO * (end - start)));
                restUntil = sparing ? end + rest : end;
            }
        }

        @Override
        public void check() {
            if (overtaken) {
                throw new CancellationException();
            }
        }

        @Override
        public void at(double share) {
            check();
            if ((int) (100 * share) != percent) {
                percent = (int) (100 * share);
                threads.ui().execute(() -> {
                    if (!overtaken) {
                        shares.accept(share);
                    }
                });
            }
        }
    }
}
