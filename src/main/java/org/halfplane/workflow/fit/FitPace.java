package org.halfplane.workflow.fit;

import java.util.concurrent.atomic.AtomicInteger;
import org.halfplane.concurrent.JobClock;
import org.halfplane.concurrent.Progress;

/** Pauses, steps and slows one fit from another thread. */
public final class FitPace {
    /** How often a waiting fit checks whether it was resumed or cancelled. */
    private static final long POLL_NANOS = 10_000_000;

    final JobClock clock;
    private final AtomicInteger allowedSteps = new AtomicInteger();
    private volatile boolean paused;
    private volatile double stepsPerSecond = Double.POSITIVE_INFINITY;
    private long lastStepNanos;

    public FitPace() {
        this(JobClock.SYSTEM);
    }

    public FitPace(JobClock clock) {
        this.clock = clock;
        lastStepNanos = clock.nanos();
    }

    public void setPaused(boolean on) {
        allowedSteps.set(0);
        paused = on;
    }

    /** Lets a paused fit take one more step. */
    public void step() {
        allowedSteps.incrementAndGet();
    }

    /** Steps a second, or infinity for full speed. */
    public void setSpeed(double perSecond) {
        stepsPerSecond = perSecond;
    }

    boolean isPaused() {
        return paused;
    }

    boolean isSlowed() {
        return paused || Double.isFinite(stepsPerSecond);
    }

    /** Returns when the fit may take its next step. */
    void await(Progress progress) {
        for (long left = nanosToWait(); left > 0; left = nanosToWait()) {
            progress.check();
            clock.sleep(Math.min(left, POLL_NANOS));
        }
        lastStepNanos = clock.nanos();
    }

    /** While paused, it uses up one allowed step if there is any. */
    private long nanosToWait() {
        if (paused) {
            return allowedSteps.getAndUpdate(steps -> Math.max(0, steps - 1)) > 0 ? 0 : POLL_NANOS;
        }
        return lastStepNanos + (long) (1e9 / stepsPerSecond) - clock.nanos();
    }
}
