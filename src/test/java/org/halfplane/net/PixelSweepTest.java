package org.halfplane.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PixelSweepTest {
    private static final int HEIGHT = 40;

    @ParameterizedTest
    @EnumSource(names = {"SIGMOID", "TANH", "RELU"})
    void everyPixelHasTheValueOfTheEquationsFromTheSoftestNodesToTheSteepest(Activation activation) {
        SplittableRandom random = new SplittableRandom(3);
        for (int trial = 0; trial < 60; trial++) {
            Shape shape = new Shape(1, 1 + trial % 5, trial % 4 == 0 ? 3 : 1, activation, Loss.SQUARED);
            float[] weights = new float[shape.size()];
            for (int p = 0; p < weights.length; p++) {
                weights[p] = (float) random.nextDouble(-9, 9);
            }
            double steepness = Math.pow(10, random.nextDouble(-3, 1.5));
            PixelSweep sweep = new PixelSweep(shape, weights);
            sweep.begin();
            double[][] lines = new double[shape.hidden()][];
            for (int j = 0; j < lines.length; j++) {
                double across = steepness * random.nextDouble(-1, 1);
                double down = steepness * random.nextDouble(-1, 1);
                lines[j] = new double[] {-across * random.nextInt(ROWS) - down * random.nextInt(HEIGHT), across, down};
                sweep.setNode(j, lines[j][0], across, down);
            }
            int width = 1 + random.nextInt(ROWS);
            double worst = 0;
            for (int row = 0; row < HEIGHT; row++) {
                float[] z = sweep.next(width);
                for (int k = 0; k < shape.outputs(); k++) {
                    for (int i = 0; i < width; i++) {
                        double exact = weights[shape.outputAt(k) + lines.length];
                        for (int j = 0; j < lines.length; j++) {
                            exact += weights[shape.outputAt(k) + j]
                                    * activation.apply(lines[j][0] + i * lines[j][1] + row * lines[j][2]);
                        }
                        worst = Math.max(worst, Math.abs(z[k * STRIDE + i] - exact));
                    }
                }
            }
            // Float32 holds a sum to a part in ten million of its largest term.
            assertThat(worst).as("%s at %g a pixel", shape, steepness).isLessThan(2e-5 + 2e-3 * steepness);
        }
    }
}
