package org.halfplane.workflow.fit;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.halfplane.concurrent.Progress;

/** Pauses, steps and slows one fit from another thread. */
public final class FitPace {
    /** How often a held fit looks to see whether it was cancelled. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private boolean paused;
    private int permits;
    private double stepsPerSecond = Double.POSITIVE_INFINITY;
    private long lastStep = System.nanoTime();

    public synchronized void setPaused(boolean on) {
        paused = on;
        permits = 0;
        notifyAll();
    }

    /** Lets a paused fit take one more step. */
    public synchronized void step() {
        permits++;
        notifyAll();
    }

    /** Infinity for as fast as it goes. */
    public synchronized void setSpeed(double perSecond) {
        stepsPerSecond = perSecond;
        notifyAll();
    }

    synchronized boolean isPaused() {
        return paused;
    }

    synchronized boolean isSlowed() {
        return paused || Double.isFinite(stepsPerSecond);
    }

    /** Returns when the fit may take its next step. */
    synchronized void await(Progress progress) {
        try {
            for (long left = due(); left > 0; left = due()) {
                progress.check();
                TimeUnit.NANOSECONDS.timedWait(this, Math.min(left, POLL_NANOS));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        permits = Math.max(0, permits - 1);
        lastStep = System.nanoTime();
    }

    private long due() {
        return paused ? (permits > 0 ? 0 : POLL_NANOS) : lastStep + (long) (1e9 / stepsPerSecond) - System.nanoTime();
    }
}
