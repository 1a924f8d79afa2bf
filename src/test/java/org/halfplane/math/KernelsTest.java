package org.halfplane.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.math.Kernels.ROWS;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private final Kernels kernels = Kernels.best();

    @Test
    void theVectorKernelsAreLoaded() {
        assertThat(kernels.name()).isEqualTo("vector");
    }

    @Test
    void theSigmoidIsAccurateAndSaturates() {
        float[] z = Kernels.block(1, 1);
        for (int r = 0; r < ROWS; r++) {
            z[r] = (float) Math.sinh((r - 128) / 8.0);
        }
        float[] squashed = z.clone();
        kernels.squash(squashed, 1, 1, 0, ROWS);
        for (int r = 0; r < ROWS; r++) {
            assertThat((double) squashed[r]).isCloseTo(1 / (1 + Math.exp(-z[r])), within(2e-7));
        }
    }

    @Test
    void dotAndAddAgreeWithThePlainOnes() {
        SplittableRandom random = new SplittableRandom(1);
        for (int size : new int[] {1, 31, 32, 33, 500}) {
            float[] a = Kernels.vector(size);
            float[] b = Kernels.vector(size);
            for (int i = 0; i < size; i++) {
                a[i] = (float) random.nextGaussian();
                b[i] = (float) random.nextGaussian();
            }
            float[] before = a.clone();
            assertThat(kernels.dot(a, b)).isCloseTo(Kernels.plain().dot(a, b), within(1e-4));
            assertThat(kernels.dot(a, a)).isCloseTo(Kernels.plain().dot(a, a), within(1e-3));
            assertThat(a).isEqualTo(before);
            kernels.add(0.3f, b, a);
            Kernels.plain().add(0.3f, b, before);
            assertThat(a).containsExactly(before, within(1e-6f));
        }
    }

    @Test
    void arraysThatAreTooShortAreRefused() {
        assertThatThrownBy(() -> kernels.squash(Kernels.block(1, 1), 2, 1, 0, ROWS))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> kernels.dot(Kernels.vector(64), Kernels.vector(32)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
