package org.halfplane.net;

/** The output function φ′, with the loss that goes with it. */
public enum Loss {
    /** Linear outputs and half the squared error. */
    SQUARED,
    /** One sigmoid output, the probability of class 0, and log-loss. */
    LOGISTIC,
    /** An output for each class, and log-loss. */
    SOFTMAX;

    /** How many values or class probabilities the outputs stand for. */
    public int answers(int outputs) {
        return this == LOGISTIC ? 2 : outputs;
    }

    /** Applies φ′ in place. {@code z} has room for {@link #answers}. */
    public void link(double[] z) {
        if (this == LOGISTIC) {
            z[1] = Activation.SIGMOID.apply(-z[0]);
            z[0] = Activation.SIGMOID.apply(z[0]);
        } else if (this == SOFTMAX) {
            double top = Double.NEGATIVE_INFINITY;
            for (double score : z) {
                top = Math.max(top, score);
            }
            double sum = 0;
            for (int k = 0; k < z.length; k++) {
                z[k] = Math.exp(z[k] - top);
                sum += z[k];
            }
            for (int k = 0; k < z.length; k++) {
                z[k] /= sum;
            }
        }
    }
}
