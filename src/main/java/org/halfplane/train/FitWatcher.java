package org.halfplane.train;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.halfplane.concurrent.Progress;
import org.halfplane.net.Network;

/** Follows a fit, and can hold or stop it. Watching never changes the result. */
public interface FitWatcher {
    FitWatcher NONE = new FitWatcher() {};

    /** One that shows nothing, and stops the fit when the job is cancelled. */
    static FitWatcher cancellableBy(Progress progress) {
        return new FitWatcher() {
            @Override
            public void check() {
                progress.check();
            }
        };
    }

    /** Called with the starting network and then with each epoch of backpropagation, or each better network that the
     * automatic method finds. That method repeats its last one while it finds none, and ends with the result. Calls
     * never overlap. It may block, to pause or to slow the fit. {@code current} is only good during the call and costs
     * nothing unless it is used.
     */
    default void step(Supplier<Network> current) {}

    /** Called from any of the fit's threads, at least once a pass. Throws {@link CancellationException} to stop it. */
    default void check() {}
}
