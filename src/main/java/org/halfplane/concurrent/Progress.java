package org.halfplane.concurrent;

import java.util.concurrent.CancellationException;

/** How a long job says where it is and learns that it is no longer wanted. Any of the job's threads may call it. */
public interface Progress {
    Progress NONE = new Progress() {};

    /** Throws {@link CancellationException} if the job should stop. */
    default void check() {}

    /** Reports the share done, from 0 to 1, and checks. */
    default void at(double share) {
        check();
    }

    /**
     * The last check, just before the job changes a file. Once it has returned, the job can no longer be cancelled.
     */
    default void commit() {
        check();
    }

    /** The progress of a step that takes the job from one share to another. */
    default Progress part(double from, double to) {
        Progress whole = this;
        return new Progress() {
            @Override
            public void check() {
                whole.check();
            }

            @Override
            public void commit() {
                whole.commit();
            }

            @Override
            public void at(double share) {
                whole.at(from + share * (to - from));
            }
        };
    }
}
