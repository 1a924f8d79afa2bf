package org.halfplane.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

public class GradientPassTest {
    private final SplittableRandom random = new SplittableRandom(7);

    /** Gaussian inputs and targets, or classes drawn evenly, with uneven weights. */
    public static RowBlocks rows(Shape shape, int count, SplittableRandom random) {
        boolean numbers = shape.loss() == Loss.SQUARED;
        RowBlocks rows = new RowBlocks(count, shape.inputs(), numbers ? shape.outputs() : 1);
        for (int r = 0; r < count; r++) {
            for (int i = 0; i < shape.inputs(); i++) {
                rows.setInput(r, i, random.nextGaussian());
            }
            for (int k = 0; k < rows.targets(); k++) {
                int classes = shape.loss().answers(shape.outputs());
                rows.setTarget(r, k, numbers ? random.nextGaussian() : random.nextInt(classes));
            }
            rows.setWeight(r, random.nextDouble(0.2, 2));
        }
        return rows;
    }

    public static double[] weights(Shape shape, double size, SplittableRandom random) {
        return random.doubles(shape.size(), -size, size).toArray();
    }

    private static Shape shape(int inputs, int hidden, int outputs, Activation activation, Loss loss) {
        return new Shape(inputs, hidden, loss == Loss.LOGISTIC ? 1 : outputs, activation, loss);
    }

    /** The loss straight from the equations, in double. */
    private static double loss(Shape shape, double[] w, RowBlocks rows) {
        double total = 0;
        for (int r = 0; r < rows.count(); r++) {
            int row = r;
            double[] x = new double[shape.inputs()];
            Arrays.setAll(x, i -> rows.input(row, i));
            double[] h = new double[shape.hidden()];
            Arrays.setAll(h, j -> shape.activation().apply(sum(w, shape.hiddenAt(j), x)));
            double[] z = new double[shape.loss().answers(shape.outputs())];
            Arrays.setAll(z, k -> k < shape.outputs() ? sum(w, shape.outputAt(k), h.length > 0 ? h : x) : 0);
            if (shape.loss() == Loss.SQUARED) {
                for (int k = 0; k < z.length; k++) {
                    total += rows.weight(r) * Math.pow(z[k] - rows.target(r, k), 2) / 2;
                }
            } else {
                double top = Arrays.stream(z).max().orElseThrow();
                double all = Arrays.stream(z).map(v -> Math.exp(v - top)).sum();
                total += rows.weight(r) * (top + Math.log(all) - z[(int) rows.target(r, 0)]);
            }
        }
        return total;
    }

    private static double sum(double[] w, int at, double[] values) {
        double sum = w[at + values.length];
        for (int i = 0; i < values.length; i++) {
            sum += w[at + i] * values[i];
        }
        return sum;
    }

    @Test
    void theGradientMatchesFiniteDifferences() {
        for (Activation activation : Activation.values()) {
            for (Loss loss : Loss.values()) {
                for (int hidden : new int[] {0, 1, 5}) {
                    Shape shape = shape(3, hidden, 3, activation, loss);
                    RowBlocks rows = rows(shape, 37, random);
                    double[] w = weights(shape, 1, random);
                    double[] gradient = new double[w.length];
                    assertThat(new GradientPass(shape).gradient(w, rows, gradient))
                            .isCloseTo(loss(shape, w, rows), within(2e-4));
                    for (int p = 0; p < w.length; p++) {
                        double[] moved = w.clone();
                        moved[p] += 1e-7;
                        double above = loss(shape, moved, rows);
                        moved[p] -= 2e-7;
                        assertThat(gradient[p])
                                .as("%s, weight %d", shape, p)
                                .isCloseTo((above - loss(shape, moved, rows)) / 2e-7, within(2e-4));
                    }
                }
            }
        }
    }

    @Test
    void rowsThatFillSeveralSlabsGiveTheLossOfTheEquations() {
        for (int hidden : new int[] {0, 2}) {
            Shape shape = shape(450, hidden, 1, Activation.TANH, Loss.LOGISTIC);
            RowBlocks rows = rows(shape, 4_500, random);
            assertThat(rows.slab(rows.blocks() - 1)).isNotSameAs(rows.slab(0));
            double[] w = weights(shape, 0.1, random);
            double[] gradient = new double[w.length];
            assertThat(new GradientPass(shape).gradient(w, rows, gradient))
                    .isCloseTo(loss(shape, w, rows), within(0.01));
            double[] moved = w.clone();
            moved[449] += 1e-7;
            assertThat(gradient[449]).isCloseTo((loss(shape, moved, rows) - loss(shape, w, rows)) / 1e-7, within(0.01));
        }
    }

    @Test
    void saturatedNodesAndOutputsGiveTheRightLossAndAFiniteGradient() {

        for (Loss loss : Loss.values()) {
            Shape shape = shape(2, 3, 3, Activation.SIGMOID, loss);
            RowBlocks rows = rows(shape, 100, random);
            double[] w = weights(shape, 5_000, random);
            double[] gradient = new double[w.length];
            assertThat(new GradientPass(shape).gradient(w, rows, gradient) / loss(shape, w, rows))
                    .isCloseTo(1, within(1e-4));
            assertThat(Arrays.stream(gradient)).allMatch(Double::isFinite);
        }
    }
}
