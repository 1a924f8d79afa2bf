package org.halfplane.export;

import java.util.Locale;
import org.halfplane.model.Fence;
import org.halfplane.model.Scale;
import org.halfplane.net.Activation;

/**
 * The format strings in which one language writes the formula's operations. The methods build each step of the formula
 * from them, so that it is written once for all languages.
 *
 * @param ifPositive a conditional with three arguments: a value, the result if it is above 0, and the result if not
 * @param clamp has three arguments: a value, and the least and the most that it may be
 */
public record Notation(String exp, String log, String tanh, String ifPositive, String clamp) {
    /** Writes {@link Scale#straighten}. Here and below, each constant is a literal or a cell's address. */
    public String straightened(String value, boolean logged, String floor) {
        return logged ? format(log, format(ifPositive, value, value, floor)) : value;
    }

    /** Writes {@link Fence#hold}, or leaves the value alone if there is no fence. */
    public String held(String u, Fence fence, String low, String high) {
        return fence.equals(Fence.NONE) ? u : format(clamp, u, low, high);
    }

    /** Writes the last step of {@link Scale#apply}. An empty constant is left out. */
    public String scaled(String u, String offset, String spread) {
        String shift = offset.startsWith("-") ? " + " + offset.substring(1) : " - " + offset;
        String centred = offset.isEmpty() ? u : "(" + u + shift + ")";
        return spread.isEmpty() ? centred : centred + " / " + spread;
    }

    /** Writes {@link Scale#undo}. */
    public String unscaled(String z, boolean logged, String offset, String spread) {
        String u = z + " * " + spread + (offset.startsWith("-") ? " - " + offset.substring(1) : " + " + offset);
        return logged ? format(exp, u) : u;
    }

    /** Writes {@link Activation#apply}. */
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

    /** Writes the probability of class k (0 or 1) of two, from the single output z. */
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
