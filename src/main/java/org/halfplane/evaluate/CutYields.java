package org.halfplane.evaluate;

import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;

/** The signal and background that pass each cut, by raw weights, which may be negative. Each is a binary search. */
public final class CutYields {
    /** With this many background rows, B has a relative error of a third, and S/√B of a sixth. */
    private static final double ENOUGH_ROWS = 10;

    private final OutputRanking ranking;
    private final RocCurve curve;
    private final double[] signal;
    private final double[] signalSquares;
    private final double[] background;
    private final double[] backgroundSquares;

    public CutYields(Predictions predictions, GroundTruth truth, int signalClass) {
        int[] rows = predictions.rows();
        IntPredicate isSignal = i -> truth.classOf(rows[i]) == signalClass;
        IntToDoubleFunction s = i -> isSignal.test(i) ? truth.weight(rows[i]) : 0;
        IntToDoubleFunction b = i -> isSignal.test(i) ? 0 : truth.weight(rows[i]);
        curve = new RocCurve(predictions, truth, signalClass);
        ranking = curve.ranking();
        signal = ranking.passingSums(s);
        signalSquares = ranking.passingSums(i -> s.applyAsDouble(i) * s.applyAsDouble(i));
        background = ranking.passingSums(b);
        backgroundSquares = ranking.passingSums(i -> b.applyAsDouble(i) * b.applyAsDouble(i));
    }

    public RocCurve curve() {
        return curve;
    }

    /** The totals of these rows, not of the whole table. */
    public ClassTotals totals() {
        return new ClassTotals(signal[curve.steps()], background[curve.steps()]);
    }

    public CutSelection at(double cut, ClassTotals expected) {
        return atStep(ranking.step(cut), expected);
    }

    /** The confusion matrix of these rows at a cut, without scaling to any expected totals. */
    public ConfusionMatrix confusion(double cut) {
        int step = ranking.step(cut);
        return new CutSelection(totals(), signal[step], 0, background[step], 0).confusion();
    }

    private CutSelection atStep(int step, ClassTotals expected) {
        ClassTotals own = totals();
        return new CutSelection(
                expected,
                expected.signal() * (signal[step] / own.signal()),
                expected.signal() * Math.sqrt(signalSquares[step]) / Math.abs(own.signal()),
                expected.background() * (background[step] / own.background()),
                expected.background() * Math.sqrt(backgroundSquares[step]) / Math.abs(own.background()));
    }

    /** Whether enough rows pass this cut for its S/√(S+B) to be trusted. */
    public boolean isReliable(double cut, ClassTotals expected) {
        return isReliable(ranking.step(cut), atStep(ranking.step(cut), expected));
    }

    /**
     * S + B must amount to enough background rows, where one row's effective weight is Σw²/Σw. The larger of that
     * weight over the passing rows and over all background rows is used, since a tight cut may miss the heavy rows by
     * luck. Signal counts too, so that a clean separation is reliable even if no background passes.
     */
    private boolean isReliable(int step, CutSelection selection) {
        int last = curve.steps();
        double typical = backgroundSquares[last] / background[last];
        double passing = background[step] > 0 ? backgroundSquares[step] / background[step] : 0;
        double row = Math.max(typical, passing) * selection.expected().background() / background[last];
        // A small table must still be allowed to cut away three quarters of its background.
        double enough = Math.min(ENOUGH_ROWS, background[last] / typical / 4);
        return background[step] >= 0 && selection.signal() + selection.background() >= enough * row;
    }

    /** The reliable cut with the highest S/√(S+B) minus its error. Empty if a class has no weight. */
    public OptionalDouble bestCut(ClassTotals expected) {
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int step = 1; step <= curve.steps(); step++) {
            CutSelection selection = atStep(step, expected);
            double assured = selection.significance() - selection.significanceError();
            if (assured > highest && isReliable(step, selection)) {
                highest = assured;
                best = step;
            }
        }
        return best == 0 ? OptionalDouble.empty() : OptionalDouble.of(ranking.cut(best));
    }
}
