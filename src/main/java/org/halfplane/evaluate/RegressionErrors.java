package org.halfplane.evaluate;

import java.util.function.IntToDoubleFunction;

/**
 * How far the predictions of one numeric target are from what was observed.
 *
 * @param r2 the share of the observed variance that is explained; NaN if there is none
 * @param r Pearson's correlation of predicted with observed
 */
public record RegressionErrors(double rmse, double mae, double r2, double r) {
    static RegressionErrors of(double[] weights, IntToDoubleFunction observed, IntToDoubleFunction predicted) {
        double observedMean = mean(weights, observed);
        double predictedMean = mean(weights, predicted);
        IntToDoubleFunction miss = i -> observed.applyAsDouble(i) - predicted.applyAsDouble(i);
        IntToDoubleFunction y = i -> observed.applyAsDouble(i) - observedMean;
        IntToDoubleFunction p = i -> predicted.applyAsDouble(i) - predictedMean;
        double squared = product(weights, miss, miss);
        double variance = product(weights, y, y);
        double mae = mean(weights, i -> Math.abs(miss.applyAsDouble(i)));
        double r = product(weights, y, p) / Math.sqrt(variance) / Math.sqrt(product(weights, p, p));
        return new RegressionErrors(Math.sqrt(squared), mae, variance > 0 ? 1 - squared / variance : Double.NaN, r);
    }

    private static double product(double[] weights, IntToDoubleFunction a, IntToDoubleFunction b) {
        return mean(weights, i -> a.applyAsDouble(i) * b.applyAsDouble(i));
    }

    /** Sums the differences from the first value, so that the mean of a constant is exactly that constant. */
    private static double mean(double[] weights, IntToDoubleFunction value) {
        double first = weights.length == 0 ? 0 : value.applyAsDouble(0);
        double sum = 0;
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * (value.applyAsDouble(i) - first);
            total += weights[i];
        }
        return first + sum / total;
    }
}
