package org.halfplane.ui.state;

import org.halfplane.data.Progress;

/** Work for a background thread, on immutable values. */
@FunctionalInterface
public interface Job<T> {
    T run(Progress progress);
}
