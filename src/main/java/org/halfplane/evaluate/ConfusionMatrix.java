package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The total weight of the rows in each cell, indexed by true class and then by predicted class. */
public record ConfusionMatrix(double[]... cells) {

    /** Counts each row by its raw weight. */
    public static ConfusionMatrix of(Predictions predictions, GroundTruth truth) {
        return of(predictions, truth, i -> truth.weight(predictions.rows()[i]));
    }

    static ConfusionMatrix of(Predictions predictions, GroundTruth truth, IntToDoubleFunction weight) {
        int classes = truth.target().names().size();
        double[][] cells = new double[classes][classes];
        for (int i = 0; i < predictions.size(); i++) {
            cells[truth.classOf(predictions.rows()[i])][predictions.chosen(i)] += weight.applyAsDouble(i);
        }
        return new ConfusionMatrix(cells);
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

    public double accuracy() {
        return classIndexes().mapToDouble(k -> cells[k][k]).sum() / total();
    }

    /** The accuracy of always predicting the commonest class. */
    double majorityShare() {
        return classIndexes().mapToDouble(this::total).max().orElse(0) / total();
    }

    /** The mean recall of the classes that are present. */
    double balancedAccuracy() {
        DoubleStream recalls = classIndexes().filter(k -> total(k) > 0).mapToDouble(k -> cells[k][k] / total(k));
        return recalls.average().orElse(Double.NaN);
    }

    private double total() {
        return classIndexes().mapToDouble(this::total).sum();
    }

    private IntStream classIndexes() {
        return IntStream.range(0, cells.length);
    }
}
