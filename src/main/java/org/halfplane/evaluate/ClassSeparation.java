package org.halfplane.evaluate;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Predictions;
import org.halfplane.text.Formats;

/**
 * How well one class's probability separates it from the rest, on training and held-out rows, at any cut.
 *
 * @param totals the signal and background totals of the whole table
 */
public record ClassSeparation(
        int signalClass, ClassTotals totals, CutYields training, CutYields heldOut, Side signal, Side background) {
    /** Signal and background are tested separately, so each test gets half of 5%. */
    private static final double SIGNIFICANCE_LEVEL = 0.025;

    /** The histograms and overtraining test of the signal rows, or of the background rows. */
    public record Side(String name, OutputHistogram training, OutputHistogram heldOut, OvertrainingCheck test) {}

    /** {@code group} gives each row's group, or a negative number if it is in none. */
    public static ClassSeparation of(
            Predictions training, Predictions heldOut, GroundTruth truth, int signalClass, IntUnaryOperator group) {
        List<String> names = truth.target().names();
        CutYields trained = new CutYields(training, truth, signalClass);
        CutYields held = new CutYields(heldOut, truth, signalClass);
        Side[] sides = new Side[2];
        for (int side = 0; side < 2; side++) {
            boolean signal = side == 0;
            IntPredicate among = row -> (truth.classOf(row) == signalClass) == signal;
            sides[side] = new Side(
                    signal ? names.get(signalClass) : names.size() == 2 ? names.get(1 - signalClass) : "the rest",
                    new OutputHistogram(training, signalClass, truth, among),
                    new OutputHistogram(heldOut, signalClass, truth, among),
                    OvertrainingCheck.of(trained.curve().ranking(), held.curve().ranking(), truth, among, group));
        }
        ClassTotals totals = ClassTotals.of(truth, signalClass, training.rows(), heldOut.rows());
        return new ClassSeparation(signalClass, totals, trained, held, sides[0], sides[1]);
    }

    public CutYields yields(boolean onHeldOut) {
        return onHeldOut ? heldOut : training;
    }

    public boolean isOvertrained() {
        return signal.test().p() < SIGNIFICANCE_LEVEL || background.test().p() < SIGNIFICANCE_LEVEL;
    }

    /** The overtraining test in a sentence. */
    public String describeOvertraining() {
        if (Double.isNaN(signal.test().p()) && Double.isNaN(background.test().p())) {
            return "The overtraining test needs both training and held-out rows.";
        }
        return (isOvertrained()
                        ? "Training and held-out outputs differ, a sign of overtraining"
                        : "No sign of overtraining")
                + " (Kolmogorov–Smirnov test: " + describePValue(signal) + ", " + describePValue(background) + ").";
    }

    private static String describePValue(Side side) {
        double p = side.test().p();
        return (Double.isNaN(p) ? "too few rows" : p < 0.001 ? "p < 0.001" : "p = " + Formats.fixed(p, p < 0.1 ? 3 : 2))
                + " for " + side.name();
    }
}
