package org.halfplane.concurrent;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Working memory for each worker of the {@link WorkerPool}, made when that worker first needs it. */
public final class PerWorker<T> {
    private final AtomicReferenceArray<@Nullable T> made = new AtomicReferenceArray<>(WorkerPool.SIZE);
    private final Supplier<T> make;

    public PerWorker(Supplier<T> make) {
        this.make = make;
    }

    public T of(int worker) {
        T own = made.get(worker);
        if (own == null) {
            own = make.get();
            made.set(worker, own);
        }
        return own;
    }
}
