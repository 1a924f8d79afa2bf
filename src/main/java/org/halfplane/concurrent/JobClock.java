package org.halfplane.concurrent;

import java.util.concurrent.locks.LockSupport;

/** The time as background jobs see it. A test supplies its own clock, so that it can replay a run exactly. */
public interface JobClock {
    JobClock SYSTEM = new JobClock() {};

    default long nanos() {
        return System.nanoTime();
    }

    /** It may return early. */
    default void sleep(long nanos) {
        LockSupport.parkNanos(nanos);
    }
}
