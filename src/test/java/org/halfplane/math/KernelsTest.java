package org.halfplane.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private final Kernels vector = KernelLoader.VECTOR.orElseThrow();
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void aFusedMultiplyAddThroughDoubleHasTheInstructionsBits() {
        // Rounding twice gets this one wrong: the product is just under half a unit in the last place of c.
        assertThat(FloatMath.fmaThroughDouble(1 + 0x1p-23f, 0x1p-24f - 0x1p-47f, 1 + 0x1p-23f))
                .isEqualTo(1 + 0x1p-23f);
        for (int trial = 0; trial < 20_000; trial++) {
            float a = Float.intBitsToFloat(random.nextInt() << random.nextInt(20) >>> 2);
            float b = (float) random.nextGaussian();
            float c = Math.scalb(a * b, random.nextInt(-30, 30));
            assertThat(FloatMath.fmaThroughDouble(a, b, c)).isEqualTo(Math.fma(a, b, c));
        }
    }

    @Test
    void theSigmoidIsAccurateAndSaturates() {
        float[] z = Kernels.block(1, 1);
        for (int r = 0; r < ROWS; r++) {
            z[r] = (float) Math.sinh((r - 128) / 8.0);
        }
        float[] squashed = z.clone();
        vector.sigmoid(squashed, 1, 1, 0, ROWS);
        for (int r = 0; r < ROWS; r++) {
            assertThat((double) squashed[r]).isCloseTo(1 / (1 + Math.exp(-z[r])), within(2e-7));
        }
    }

    @Test
    void bothKindsGiveTheSameBitsAtAwkwardSizes() {
        for (int trial = 0; trial < 120; trial++) {
            int n = vector.rowMultiple() * (1 + random.nextInt(ROWS / vector.rowMultiple()));
            int outs = 1 + random.nextInt(21);
            int ins = 1 + random.nextInt(trial % 5 == 0 ? 40 : 9);
            double size = Math.pow(10, trial % 6 - 2);
            float gain = (float) random.nextDouble(-3, 3);
            float low = -(trial % 2);
            float[] w = filled(new float[3 + outs * ins], 1);
            float[] in = filled(Kernels.block(ins + 2, 2 + 2 * (trial % 2)), 1);
            float[] out = filled(Kernels.block(outs + 1, 4), size);
            float[] targets = filled(Kernels.block(outs + 1, 1), 1);
            float[] classes = filled(Kernels.block(2, 1), 1);
            for (int r = 0; r < ROWS; r++) {
                classes[STRIDE + r] = random.nextInt(-1, outs);
            }
            same(out, (k, z) -> done(() -> k.product(w, 3, outs, ins, in, 7, z, n)));
            same(out, (k, z) -> done(() -> k.sigmoid(z, outs, gain, low, n)));
            same(out, (k, z) -> done(() -> k.logistic(out, outs - 1, gain, low, z, n)));
            same(out, (k, z) -> done(() -> k.addLogistics(in, ins - 1, gain, w[0], w[1], w[2], z, n)));
            same(out, (k, z) -> done(() -> k.hinge(z, outs, gain, 1, low, n)));
            same(out, (k, z) -> done(() -> k.sigmoidSlope(z, outs - 1, in, 1, gain, low, n)));
            same(out, (k, z) -> done(() -> k.hingeSlope(z, outs - 1, in, 1, gain, low, n)));
            same(out, (k, z) -> k.squaredError(z, outs, targets, n));
            same(out, (k, z) -> k.crossEntropy(z, outs, classes, n));
            float[] sums = filled(new float[(outs * ins + 3) * Kernels.PARTIAL_SUMS], 1);
            same(new float[outs * ins + 2], (k, totals) -> {
                float[] own = sums.clone();
                k.outer(out, outs, in, 7, ins, own, 2, n);
                return done(() -> k.total(own, totals));
            });
            float[] other = filled(Kernels.vector(outs * ins), 1);
            float[] line = filled(Kernels.vector(outs * ins), size);
            same(line, (k, a) -> k.dot(a, other));
            same(line, (k, a) -> k.dot(a, a));
            same(line, (k, y) -> done(() -> k.add(gain, other, y)));
        }
    }

    private void same(float[] start, ToDoubleBiFunction<Kernels, float[]> work) {
        float[] fast = start.clone();
        float[] plain = start.clone();
        assertThat(work.applyAsDouble(vector, fast)).isEqualTo(work.applyAsDouble(KernelLoader.PLAIN, plain));
        assertThat(Arrays.mismatch(fast, plain))
                .as("the first entry that differs")
                .isEqualTo(-1);
    }

    private static double done(Runnable work) {
        work.run();
        return 0;
    }

    private float[] filled(float[] values, double size) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (size * random.nextGaussian());
        }
        return values;
    }

    @Test
    void arraysThatAreTooShortAreRefused() {
        assertThatThrownBy(() -> vector.sigmoid(Kernels.block(1, 1), 2, 1, 0, ROWS))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> vector.dot(Kernels.vector(64), Kernels.vector(32)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
