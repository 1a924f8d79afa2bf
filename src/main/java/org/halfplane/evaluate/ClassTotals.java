package org.halfplane.evaluate;

import org.halfplane.model.GroundTruth;

/** How much signal and background there is before any cut: rows, or the sum of their raw weights. */
public record ClassTotals(double signal, double background) {
    /** One class against the rest, over all of these rows. */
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
