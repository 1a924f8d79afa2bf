package org.halfplane.math;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Gets the vector kernels compiled, in the background. Until then they are many times slower than the plain ones. */
public final class KernelWarmup {
    /** Enough calls to make Java queue every kernel for its optimising compiler. */
    private static final int BUSY_ROUNDS = 90;

    private static final long REST_NANOS = 4_000_000;

    private static final long PATIENCE_NANOS = 3_000_000_000L;

    /** Limits the wait, since a Java without an optimising compiler never makes the kernels fast. */
    private static final int ATTEMPTS = 20;

    private static volatile CompletableFuture<?> startSignal = CompletableFuture.completedFuture(null);

    private final Kernels kernels;
    private final int n;
    private final float[] weights = new float[128];
    private final float[] in = Kernels.block(12, 4);
    private final float[] out = Kernels.block(12, 4);
    private final float[] sums;

    private KernelWarmup(Kernels kernels) {
        this.kernels = kernels;
        n = kernels.rowMultiple();
        sums = new float[weights.length * Kernels.PARTIAL_SUMS];
    }

    /** Loads the kernels while the caller gets on with something else, such as reading a table. */
    public static void inBackground() {
        inBackground(Kernels::best);
    }

    /** Delays the warm-up until the other work is done. Call it before any kernel is used. */
    public static void notBefore(CompletableFuture<?> other) {
        startSignal = other;
    }

    static void start(Kernels kernels, Runnable ready) {
        inBackground(() -> {
            startSignal.join();
            KernelWarmup warmup = new KernelWarmup(kernels);
            KernelWarmup plain = new KernelWarmup(KernelLoader.PLAIN);
            // On some processors a compiled kernel may still allocate, so also accept being faster than plain.
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                if (becomesCompiled(warmup::callCommonKernels) || warmup.quickestRound() < plain.quickestRound()) {
                    ready.run();
                    becomesCompiled(warmup::callOtherKernels);
                    return;
                }
            }
        });
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "halfplane-warmup");
        thread.setDaemon(true);
        thread.start();
    }

    /** Vectors are allocated until their kernel is compiled, so wait for a round that allocates nothing. */
    private static boolean becomesCompiled(Runnable round) {
        for (int i = 0; i < BUSY_ROUNDS; i++) {
            round.run();
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (long since = System.nanoTime(); System.nanoTime() - since < PATIENCE_NANOS; ) {
            LockSupport.parkNanos(REST_NANOS);
            long before = thread.getCurrentThreadAllocatedBytes();
            round.run();
            if (thread.getCurrentThreadAllocatedBytes() == before) {
                return true;
            }
        }
        return false;
    }

    private long quickestRound() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < BUSY_ROUNDS; i++) {
            long since = System.nanoTime();
            callCommonKernels();
            least = Math.min(least, System.nanoTime() - since);
        }
        return least;
    }

    /** Calls each kernel about equally often. The sizes 11 and 5 × 2 exercise every shape of tile. */
    private void callCommonKernels() {
        for (int call = 0; call < 2; call++) {
            kernels.product(weights, 0, 11, 3, in, 0, out, n);
            kernels.sigmoid(out, 1, 1, 0, n);
            kernels.sigmoidSlope(out, 0, in, 0, 1, 0, n);
            kernels.crossEntropy(out, 2, in, n);
            kernels.add((float) kernels.dot(weights, weights), weights, weights);
        }
        kernels.outer(out, 5, in, 0, 2, sums, 0, n);
    }

    private void callOtherKernels() {
        kernels.addLogistics(in, 0, 1, 1, 0, 0, out, n);
        kernels.squaredError(out, 2, in, n);
        kernels.hinge(out, 2, 1, 0, 0, n);
        kernels.hingeSlope(out, 0, in, 0, 1, 0, n);
    }
}
