package org.halfplane.ui.state.jobs;

import org.halfplane.concurrent.Progress;

/** Work for a background thread, on immutable values. */
@FunctionalInterface
public interface Job<T> {
    T run(Progress progress);
}
