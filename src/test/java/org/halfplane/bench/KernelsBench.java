package org.halfplane.bench;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.halfplane.math.KernelLoader;
import org.halfplane.math.Kernels;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each kernel on one block of 256 rows with 16 inputs and 16 nodes, so a product is 65,536 multiply-adds. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelsBench {
    private static final int STRIPS = 16;

    @Param({"vector", "plain"})
    public String path;

    private final SplittableRandom random = new SplittableRandom(1);
    private final float[] weights = filled(new float[STRIPS * STRIPS]);
    private final float[] in = filled(Kernels.block(STRIPS, 4));
    private final float[] out = Kernels.block(STRIPS, 4);
    private final float[] truth = Kernels.block(2, 1);
    private Kernels kernels;
    private float[] sums;

    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(args);
    }

    @Setup
    public void setUp() {
        kernels = path.equals("plain") ? KernelLoader.PLAIN : KernelLoader.VECTOR.orElseThrow();
        sums = new float[(weights.length + 1) * kernels.lanes()];
        Arrays.fill(truth, 0, ROWS, 1);
    }

    private float[] filled(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }

    @Benchmark
    public void product() {
        kernels.product(weights, 0, STRIPS, STRIPS, in, 0, out, ROWS);
    }

    @Benchmark
    public void outer() {
        kernels.outer(out, STRIPS, in, 0, STRIPS, sums, 0, ROWS);
    }

    @Benchmark
    public void sigmoid() {
        kernels.sigmoid(out, STRIPS, 1, 0, ROWS);
    }

    /** Through tanh, whose slope keeps the strips away from subnormal numbers however often it is applied. */
    @Benchmark
    public void slope() {
        for (int strip = 0; strip < STRIPS; strip++) {
            kernels.sigmoidSlope(out, strip, truth, 0, 0.5f, -1, ROWS);
        }
    }

    @Benchmark
    public double logLoss() {
        System.arraycopy(in, 0, out, 0, 2 * STRIDE);
        return kernels.crossEntropy(out, 2, truth, ROWS);
    }
}
