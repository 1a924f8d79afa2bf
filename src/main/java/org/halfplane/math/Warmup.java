package org.halfplane.math;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Gets the vector kernels compiled, in the background. Until then they are many times slower than the plain ones. */
public final class Warmup {
    /** As many as it takes for Java to send every kernel to its optimising compiler. */
    private static final int BUSY_ROUNDS = 100;

    private static final long REST_NANOS = 4_000_000;

    /** Some processors may leave one kernel allocating. The others are worth having all the same. */
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private static volatile CompletableFuture<?> moment = CompletableFuture.completedFuture(null);

    private final Kernels kernels;
    private final int n;
    private final float[] weights = new float[64];
    private final float[] in = Kernels.block(12, 4);
    private final float[] out = Kernels.block(12, 4);
    private final float[] sums;

    private Warmup(Kernels kernels) {
        this.kernels = kernels;
        n = 2 * kernels.grain();
        sums = new float[weights.length * kernels.lanes()];
    }

    /** Loads the kernels while the caller gets on with something else, such as reading a table. */
    public static void inBackground() {
        inBackground(Kernels::best);
    }

    /** Leaves the compiler to other work until then. Call it before any kernel is used. */
    public static void notBefore(CompletableFuture<?> other) {
        moment = other;
    }

    static void start(Kernels kernels, Runnable ready) {
        inBackground(() -> {
            moment.join();
            Warmup warmup = new Warmup(kernels);
            untilCompiled(warmup::usual);
            ready.run();
            untilCompiled(warmup::rarer);
        });
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "halfplane-warmup");
        thread.setDaemon(true);
        thread.start();
    }

    /** Vectors are objects until their kernel is compiled, so a round that allocates nothing is the sign. */
    private static void untilCompiled(Runnable round) {
        for (int i = 0; i < BUSY_ROUNDS; i++) {
            round.run();
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long since = System.nanoTime();
        long before;
        do {
            LockSupport.parkNanos(REST_NANOS);
            before = thread.getCurrentThreadAllocatedBytes();
            round.run();
        } while (thread.getCurrentThreadAllocatedBytes() > before && System.nanoTime() - since < PATIENCE_NANOS);
    }

    /** Eleven strips and five by three take every size of tile. */
    private void usual() {
        for (int call = 0; call < 2; call++) {
            kernels.product(weights, 0, 11, 3, in, out, n);
        }
        kernels.outer(out, 5, in, 3, sums, 0, n);
        kernels.squash(out, 2, 1, 0, n);
        kernels.crossEntropy(out, 3, in, n);
        for (int call = 0; call < 4; call++) {
            kernels.squashSlope(out, 0, in, 0, 1, 0, n);
            kernels.add((float) kernels.dot(sums, sums), weights, weights);
        }
    }

    private void rarer() {
        kernels.squaredError(out, 2, in, n);
        kernels.hinge(out, 2, 1, 0, 0, n);
        kernels.hingeSlope(out, 0, in, 0, 1, 0, n);
    }
}
