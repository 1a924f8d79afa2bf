package org.halfplane.evaluate;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.halfplane.data.Words;
import org.halfplane.model.Predictions;
import org.halfplane.model.Truth;

/**
 * How well one class's probability parts it from the rest, on training and on held-out rows. No cut affects it.
 *
 * @param totals of the whole table
 */
public record Separation(
        int signalClass, Totals totals, Yields training, Yields heldOut, Side signal, Side background) {
    /** Two tests are made, so each gets half of 5%. */
    private static final double SUSPECT = 0.025;

    /** The signal's rows, or the rest. */
    public record Side(String name, Histogram training, Histogram heldOut, Overtraining test) {}

    /** {@code group} is each row's group, negative for a row that stands alone. */
    public static Separation of(
            Predictions training, Predictions heldOut, Truth truth, int signalClass, IntUnaryOperator group) {
        List<String> names = truth.target().names();
        Yields trained = new Yields(training, truth, signalClass);
        Yields held = new Yields(heldOut, truth, signalClass);
        Side[] sides = new Side[2];
        for (int side = 0; side < 2; side++) {
            boolean signal = side == 0;
            IntPredicate among = row -> (truth.classOf(row) == signalClass) == signal;
            sides[side] = new Side(
                    signal ? names.get(signalClass) : names.size() == 2 ? names.get(1 - signalClass) : "the rest",
                    new Histogram(training, signalClass, truth, among),
                    new Histogram(heldOut, signalClass, truth, among),
                    Overtraining.of(trained.curve().ranking(), held.curve().ranking(), truth, among, group));
        }
        return new Separation(
                signalClass,
                Totals.of(truth, signalClass, training.rows(), heldOut.rows()),
                trained,
                held,
                sides[0],
                sides[1]);
    }

    public Yields yields(boolean onHeldOut) {
        return onHeldOut ? heldOut : training;
    }

    public boolean isOvertrained() {
        return signal.test().p() < SUSPECT || background.test().p() < SUSPECT;
    }

    /** The overtraining test in a sentence. */
    public String overtraining() {
        if (Double.isNaN(signal.test().p()) && Double.isNaN(background.test().p())) {
            return "The overtraining test needs both training and held-out rows.";
        }
        return (isOvertrained()
                        ? "Training and held-out outputs differ, a sign of overtraining"
                        : "No sign of overtraining")
                + " (Kolmogorov–Smirnov test: " + finding(signal) + ", " + finding(background) + ").";
    }

    private static String finding(Side side) {
        double p = side.test().p();
        return (Double.isNaN(p) ? "too few rows" : p < 0.001 ? "p < 0.001" : "p = " + Words.fixed(p, p < 0.1 ? 3 : 2))
                + " for " + side.name();
    }
}
