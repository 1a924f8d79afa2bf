package org.halfplane.net;

import org.halfplane.math.Kernels;

/**
 * Gets the vector kernels compiled while a table or the window opens. Until then they run some hundred times slower,
 * and many short calls cost far less at that speed than a few real passes.
 */
public final class Warmup {
    private static final int ROUNDS = 100;
    private static final int OPTIMISER_CALLS = 60;

    private Warmup() {}

    public static void inBackground() {
        Thread thread = new Thread(Warmup::run, "halfplane-warmup");
        thread.setDaemon(true);
        thread.start();
    }

    public static void run() {
        Kernels kernels = Kernels.best();
        Rows rows = new Rows(2 * kernels.grain(), 2, 1);
        Pass classes = new Pass(new Shape(2, 11, 1, Activation.TANH, Loss.LOGISTIC), kernels);
        Pass numbers = new Pass(new Shape(2, 0, 1, Activation.TANH, Loss.SQUARED), kernels);
        double[] weights = new double[classes.shape().size()];
        double[] gradient = new double[weights.length];
        float[] vector = Kernels.vector(64);
        for (int round = 0; round < ROUNDS; round++) {
            classes.gradient(weights, rows, gradient);
            numbers.gradient(weights, rows, gradient);
            for (int call = 0; call < OPTIMISER_CALLS; call++) {
                kernels.add((float) kernels.dot(vector, vector), vector, vector);
            }
        }
    }
}
