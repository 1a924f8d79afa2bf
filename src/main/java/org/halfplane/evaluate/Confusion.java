package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The weight of rows for each true class and predicted class. */
public final class Confusion {
    /** [true][predicted]. */
    private final double[][] cells;

    Confusion(double[]... cells) {
        this.cells = cells;
    }

    static Confusion of(
            int classes, int rows, IntUnaryOperator actual, IntUnaryOperator predicted, IntToDoubleFunction weight) {
        double[][] cells = new double[classes][classes];
        for (int i = 0; i < rows; i++) {
            cells[actual.applyAsInt(i)][predicted.applyAsInt(i)] += weight.applyAsDouble(i);
        }
        return new Confusion(cells);
    }

    public int classes() {
        return cells.length;
    }

    public double weight(int actual, int predicted) {
        return cells[actual][predicted];
    }

    public double total(int actual) {
        return Arrays.stream(cells[actual]).sum();
    }

    public double correct() {
        return each().mapToDouble(k -> cells[k][k]).sum() / total();
    }

    /** The share that always naming the commonest class gets right. */
    public double majority() {
        return each().mapToDouble(this::total).max().orElse(0) / total();
    }

    /** The mean, over the classes present, of the share of each that is recognised. */
    public double balanced() {
        return each().filter(k -> total(k) > 0)
                .mapToDouble(k -> cells[k][k] / total(k))
                .average()
                .orElse(Double.NaN);
    }

    private double total() {
        return each().mapToDouble(this::total).sum();
    }

    private IntStream each() {
        return IntStream.range(0, cells.length);
    }
}
