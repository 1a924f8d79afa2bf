package org.halfplane.ui.state.jobs;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.halfplane.concurrent.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time, of which only the newest matters. An older job stops at its next {@link Progress#check}. Call
 * it on the JavaFX thread, where results and failures also arrive.
 */
public final class LatestJob {
    private static final int REST_PER_WORK = 24;

    /** Even a result that was quick to compute costs the JavaFX thread a layout. */
    private static final long SHORTEST_REST_NANOS = 80_000_000;

    private static final long LONGEST_REST_NANOS = 400_000_000;

    /** A superseded job still delivers its result if it finishes. A committed one can no longer be stopped. */
    private enum State {
        WANTED,
        SUPERSEDED,
        CANCELLED,
        COMMITTED
    }

    private final JobThreads threads;
    private final Consumer<Throwable> failed;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty(-1);
    private boolean throttled;
    private volatile long restUntil;
    private @Nullable Run<?> running;
    private @Nullable Run<?> waiting;

    LatestJob(JobThreads threads, Consumer<Throwable> failed) {
        this.threads = threads;
        this.failed = failed;
        restUntil = threads.clock().nanos();
    }

    /** Rests for 80 to 400 ms between jobs, longer after slow ones, to leave the processor to the main plot. */
    public LatestJob throttled() {
        throttled = true;
        return this;
    }

    /** Runs the job, and drops the result of any earlier one. */
    public <T> void replace(Job<T> job, Consumer<T> done) {
        cancel();
        submit(job, done);
    }

    /** Runs the job next. An earlier job that finishes still delivers, so a picture keeps moving during a drag. */
    public <T> void submit(Job<T> job, Consumer<T> done) {
        waiting = new Run<>(job, done);
        busy.set(true);
        if (running == null) {
            startNext();
        } else {
            running.state.compareAndSet(State.WANTED, State.SUPERSEDED);
        }
    }

    /** Returns false if it is too late, because the job has committed. Its result then still arrives. */
    public boolean cancel() {
        waiting = null;
        if (running != null
                && running.state.updateAndGet(now -> now == State.COMMITTED ? now : State.CANCELLED)
                        == State.COMMITTED) {
            return false;
        }
        busy.set(false);
        return true;
    }

    /** Whether a result is awaited. */
    public ReadOnlyBooleanProperty busyProperty() {
        return busy;
    }

    /** From 0 to 1, or negative until the job reports it. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress;
    }

    private void startNext() {
        Run<?> next = waiting;
        waiting = null;
        running = next;
        progress.set(-1);
        busy.set(next != null);
        if (next != null) {
            threads.background().execute(next);
        }
    }

    private final class Run<T> implements Runnable, Progress {
        private final Job<T> job;
        private final Consumer<T> done;
        private final AtomicReference<State> state = new AtomicReference<>(State.WANTED);
        private volatile int percent = -1;

        Run(Job<T> job, Consumer<T> done) {
            this.job = job;
            this.done = done;
        }

        @Override
        public void run() {
            long rest = restUntil - threads.clock().nanos();
            if (rest > 0) {
                threads.clock().sleep(rest);
            }
            // A job that was superseded while it rested gives its turn to the newest.
            boolean skipped = state.get() == State.CANCELLED || (rest > 0 && state.get() == State.SUPERSEDED);
            Runnable outcome = skipped ? () -> {} : attempt();
            threads.ui().execute(() -> {
                try {
                    if (state.get() != State.CANCELLED) {
                        outcome.run();
                    }
                } finally {
                    startNext();
                }
            });
        }

        private Runnable attempt() {
            long start = threads.clock().nanos();
            try {
                T result = job.run(this);
                return () -> done.accept(result);
            } catch (RuntimeException | Error thrown) {
                boolean askedToStop = thrown instanceof CancellationException && state.get() != State.WANTED;
                return askedToStop ? () -> {} : () -> failed.accept(thrown);
            } finally {
                long end = threads.clock().nanos();
                long rest = Math.max(SHORTEST_REST_NANOS, Math.min(LONGEST_REST_NANOS, REST_PER_WORK * (end - start)));
                restUntil = throttled ? end + rest : end;
            }
        }

        @Override
        public void check() {
            if (state.get() == State.SUPERSEDED || state.get() == State.CANCELLED) {
                throw new CancellationException();
            }
        }

        @Override
        public void commit() {
            state.compareAndSet(State.WANTED, State.COMMITTED);
            check();
        }

        @Override
        public void at(double share) {
            check();
            if ((int) (100 * share) != percent) {
                percent = (int) (100 * share);
                threads.ui().execute(() -> progress.set(share));
            }
        }
    }
}
