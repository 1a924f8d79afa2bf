package org.halfplane.evaluate;

import org.halfplane.model.GroundTruth;

/** The amounts of signal and background before any cut: counts of rows, or sums of their raw weights. */
public record ClassTotals(double signal, double background) {
    /** Totals over all the given sets of rows, with every other class counted as background. */
    public static ClassTotals of(GroundTruth truth, int signalClass, int[]... rows) {
        double[] sums = new double[2];
        for (int[] some : rows) {
            for (int row : some) {
                sums[truth.classOf(row) == signalClass ? 0 : 1] += truth.weight(row);
            }
        }
        return new ClassTotals(sums[0], sums[1]);
    }
}
