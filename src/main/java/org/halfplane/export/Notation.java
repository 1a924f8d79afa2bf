package org.halfplane.export;

import java.util.Locale;
import org.halfplane.model.Scale;
import org.halfplane.net.Activation;

/**
 * How a language writes the few operations that the formula needs. Each step of the formula is spelled here once, for
 * all of them. The components are format strings.
 *
 * @param ifPositive of a value, the result if it is above 0, and the result if not
 */
public record Notation(String exp, String log, String tanh, String ifPositive) {
    /** {@link Scale#apply}. The constants are literals or a spreadsheet's cells; an empty one is left out. */
    public String scaled(String value, boolean logged, String floor, String offset, String spread) {
        String u = logged ? format(log, format(ifPositive, value, value, floor)) : value;
        String centred = offset.isEmpty()
                ? u
                : "(" + u + (offset.startsWith("-") ? " + " + offset.substring(1) : " - " + offset) + ")";
        return spread.isEmpty() ? centred : centred + " / " + spread;
    }

    /** {@link Scale#undo}. */
    public String unscaled(String z, boolean logged, String offset, String spread) {
        String u = z + " * " + spread + (offset.startsWith("-") ? " - " + offset.substring(1) : " + " + offset);
        return logged ? format(exp, u) : u;
    }

    /** {@link Activation#apply}. */
    public String activated(Activation activation, String q) {
        return switch (activation) {
            case SIGMOID -> logistic("-" + q);
            case TANH -> format(tanh, q);
            case RELU -> format(ifPositive, q, q, "0.0");
            case LINEAR -> q;
            case THRESHOLD -> format(ifPositive, q, "1.0", "0.0");
            case SIGN -> format(ifPositive, q, "1.0", "-1.0");
        };
    }

    /** The probability of class 0 or 1 of two, from the one output. */
    public String probability(int k, String z) {
        return logistic(k == 0 ? "-" + z : z);
    }

    private String logistic(String power) {
        return "1 / (1 + " + format(exp, power) + ")";
    }

    public static String format(String pattern, Object... parts) {
        return String.format(Locale.ROOT, pattern, parts);
    }
}
