package org.halfplane.evaluate;

import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** The ROC and precision–recall curves: what passes at each step of a cut, from nothing at step 0 to everything. */
public final class Curve {
    private final Ranking ranking;
    private final double[] signal;
    private final double[] background;

    private Curve(Ranking ranking, double[] signal, double[] background) {
        this.ranking = ranking;
        this.signal = signal;
        this.background = background;
    }

    /** No weight is negative. */
    static Curve of(int rows, IntToDoubleFunction output, IntPredicate isSignal, IntToDoubleFunction weight) {
        Ranking ranking = new Ranking(rows, output);
        return new Curve(
                ranking,
                ranking.passing(i -> isSignal.test(i) ? weight.applyAsDouble(i) : 0),
                ranking.passing(i -> isSignal.test(i) ? 0 : weight.applyAsDouble(i)));
    }

    /** The last step. */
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
            area += (backgroundShare(step) - backgroundShare(step - 1))
                    * (signalShare(step) + signalShare(step - 1))
                    / 2;
        }
        return area;
    }
}
