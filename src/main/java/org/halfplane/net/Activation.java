package org.halfplane.net;

import org.halfplane.math.Kernels;

/** φ, the function that a hidden node applies to βq. */
public enum Activation {
    SIGMOID("Sigmoid"),
    TANH("Tanh"),
    RELU("Rectifier"),
    LINEAR("Linear"),
    THRESHOLD("Threshold"),
    SIGN("Sign");

    private final String title;

    Activation(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public double apply(double z) {
        return switch (this) {
            case SIGMOID -> 1 / (1 + Math.exp(-z));
            case TANH -> Math.tanh(z);
            case RELU -> Math.max(0, z);
            case LINEAR -> z;
            case THRESHOLD -> z > 0 ? 1 : 0;
            case SIGN -> z > 0 ? 1 : -1;
        };
    }

    /** Whether β, Hold steepness and transition bands apply. */
    public boolean hasSteepness() {
        return this == SIGMOID || this == TANH;
    }

    /** What multiplies q. */
    public double gain(double beta) {
        return hasSteepness() ? beta : 1;
    }

    public boolean isStep() {
        return this == THRESHOLD || this == SIGN;
    }

    /** Whether φ(−z) = off + 1 − φ(z), so that a node can be flipped without changing any prediction. */
    public boolean isSymmetric() {
        return this != RELU;
    }

    /** The output of a node that is fully off; one that is fully on gives 1. Unbounded nodes use it as a scale. */
    public double off() {
        return this == SIGMOID || this == THRESHOLD || this == RELU ? 0 : -1;
    }

    /** The sigmoid and tanh are both off + (1 − off)·σ(gain·z), with this gain. */
    float sigmoidGain() {
        return this == TANH ? 2 : 1;
    }

    /** The smooth function that a step trains as; any other is its own. */
    public Activation smooth() {
        return switch (this) {
            case THRESHOLD -> SIGMOID;
            case SIGN -> TANH;
            default -> this;
        };
    }

    void forward(Kernels kernels, float[] z, int strips, int n) {
        switch (this) {
            case SIGMOID, TANH -> kernels.squash(z, strips, sigmoidGain(), (float) off(), n);
            case RELU -> kernels.hinge(z, strips, 1, 0, 0, n);
            case THRESHOLD, SIGN -> kernels.hinge(z, strips, 0, 1, (float) off(), n);
            case LINEAR -> {}
        }
    }

    /** Replaces one strip of outputs by gain · back · φ′. A step's φ′ is zero. */
    void backward(Kernels kernels, float[] h, int strip, float[] back, int from, float gain, int n) {
        switch (this) {
            case SIGMOID, TANH -> kernels.squashSlope(h, strip, back, from, gain, (float) off(), n);
            case RELU -> kernels.hingeSlope(h, strip, back, from, gain, 0, n);
            case LINEAR -> kernels.hingeSlope(h, strip, back, from, gain, Float.NEGATIVE_INFINITY, n);
            case THRESHOLD, SIGN -> kernels.hingeSlope(h, strip, back, from, 0, 0, n);
        }
    }
}
