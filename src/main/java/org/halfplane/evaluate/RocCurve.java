package org.halfplane.evaluate;

import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The ROC and precision–recall curves. The cut is lowered in steps: no row passes at step 0, and all at the last. */
public final class RocCurve {
    private final OutputRanking ranking;
    private final double[] signal;
    private final double[] background;

    /** Sets one class against the rest, weighted as in training. Negative weights count as 0, to keep it monotonic. */
    public RocCurve(Predictions predictions, GroundTruth truth, int signalClass) {
        ranking = OutputRanking.of(predictions, signalClass);
        int[] rows = predictions.rows();
        double[] weights = truth.trainingWeights(rows);
        signal = ranking.passingSums(i -> truth.classOf(rows[i]) == signalClass ? weights[i] : 0);
        background = ranking.passingSums(i -> truth.classOf(rows[i]) == signalClass ? 0 : weights[i]);
    }

    OutputRanking ranking() {
        return ranking;
    }

    /** The number of the last step, at which every row passes. */
    public int steps() {
        return ranking.levels();
    }

    public int step(double cut) {
        return ranking.step(cut);
    }

    /** The share of the signal that passes: its efficiency, or recall. */
    public double signalShare(int step) {
        return signal[step] / signal[steps()];
    }

    public double backgroundShare(int step) {
        return background[step] / background[steps()];
    }

    /** The area under the ROC curve. A tie counts half. */
    public double rocArea() {
        double area = steps() == 0 ? Double.NaN : 0;
        for (int step = 1; step <= steps(); step++) {
            double width = backgroundShare(step) - backgroundShare(step - 1);
            area += width * (signalShare(step) + signalShare(step - 1)) / 2;
        }
        return area;
    }

    /** The signal's share of what passes, if the classes come in these amounts; NaN if nothing passes. */
    public double precision(int step, ClassTotals totals) {
        double passing = totals.signal() * signalShare(step);
        return passing / (passing + totals.background() * backgroundShare(step));
    }

    /** The area under the precision–recall curve as a staircase: the average precision. */
    public double precisionArea(ClassTotals totals) {
        double area = steps() == 0 ? Double.NaN : 0;
        for (int step = 1; step <= steps(); step++) {
            double recalled = signalShare(step) - signalShare(step - 1);
            area += recalled == 0 ? 0 : recalled * precision(step, totals);
        }
        return area;
    }
}
