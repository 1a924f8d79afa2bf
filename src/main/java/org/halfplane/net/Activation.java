package org.halfplane.net;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.halfplane.math.Kernels;

/** φ, the function that a hidden node applies to βq. */
public enum Activation {
    SIGMOID("Sigmoid", "1 / (1 + exp(−%s))", 0, Trait.STEEPNESS, Trait.LOGISTIC, Trait.SYMMETRIC, Trait.SATURATES),
    TANH("Tanh", "tanh(%s)", -1, Trait.STEEPNESS, Trait.LOGISTIC, Trait.SYMMETRIC, Trait.SATURATES),
    RELU("Rectifier", "max(0, %s)", 0),
    LINEAR("Linear", "%s", -1, Trait.SYMMETRIC),
    THRESHOLD("Threshold", "1 where %s > 0, else 0", 0, Trait.STEP, Trait.SYMMETRIC, Trait.SATURATES),
    SIGN("Sign", "1 where %s > 0, else −1", -1, Trait.STEP, Trait.SYMMETRIC, Trait.SATURATES);

    /** What other code may rely on. An activation has only the traits that it declares; the methods below explain each. */
    private enum Trait {
        STEEPNESS,
        LOGISTIC,
        STEP,
        SYMMETRIC,
        SATURATES
    }

    private final String title;
    private final String formula;
    private final double off;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    Activation(String title, String formula, double off, Trait... traits) {
        this.title = title;
        this.formula = formula;
        this.off = off;
        this.traits.addAll(List.of(traits));
    }

    /** As people read it, such as "tanh(βq)" for the argument "βq". */
    public String formula(String argument) {
        return formula.replace("%s", argument);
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

    /** φ′, from the node's output. */
    public double slope(double output) {
        return switch (this) {
            case SIGMOID, TANH -> (output - off) * (1 - output);
            case RELU -> Math.signum(output);
            case LINEAR -> 1;
            case THRESHOLD, SIGN -> 0;
        };
    }

    /** Whether β and Hold steepness apply. */
    public boolean hasSteepness() {
        return traits.contains(Trait.STEEPNESS);
    }

    /** Whether φ(z) = off + (1 − off)·σ((1 − off)·z), so that it has a transition band and can be trained as a tanh. */
    public boolean isLogistic() {
        return traits.contains(Trait.LOGISTIC);
    }

    /** Whether the output levels off at {@link #off} and at 1, so that nodes can be combined as logic. */
    public boolean saturates() {
        return traits.contains(Trait.SATURATES);
    }

    /** What multiplies q. */
    public double gain(double beta) {
        return hasSteepness() ? beta : 1;
    }

    /** Whether it jumps from off to on. It is then trained as its {@link #smooth} twin. */
    public boolean isStep() {
        return traits.contains(Trait.STEP);
    }

    /** Whether φ(−z) = off + 1 − φ(z), so that a node can be flipped without changing any prediction. */
    public boolean isSymmetric() {
        return traits.contains(Trait.SYMMETRIC);
    }

    /** The output of a node that is fully off; one that is fully on gives 1. Unbounded nodes use it as a scale. */
    public double off() {
        return off;
    }

    /** What multiplies z inside σ, if the activation {@link #isLogistic}. */
    float sigmoidGain() {
        return (float) (1 - off);
    }

    /** The smooth function that a step is trained as. Any other activation returns itself. */
    public Activation smooth() {
        return !isStep() ? this : off == 0 ? SIGMOID : TANH;
    }

    void forward(Kernels kernels, float[] z, int strips, int n) {
        switch (this) {
            case SIGMOID, TANH -> kernels.sigmoid(z, strips, sigmoidGain(), (float) off(), n);
            case RELU -> kernels.hinge(z, strips, 1, 0, 0, n);
            case THRESHOLD, SIGN -> kernels.hinge(z, strips, 0, 1, (float) off(), n);
            case LINEAR -> {}
        }
    }

    /** Replaces one strip of outputs by gain · back · φ′. A step's φ′ is zero. */
    void backward(Kernels kernels, float[] h, int strip, float[] back, int from, float gain, int n) {
        switch (this) {
            case SIGMOID, TANH -> kernels.sigmoidSlope(h, strip, back, from, gain, (float) off(), n);
            case RELU -> kernels.hingeSlope(h, strip, back, from, gain, 0, n);
            case LINEAR -> kernels.hingeSlope(h, strip, back, from, gain, Float.NEGATIVE_INFINITY, n);
            case THRESHOLD, SIGN -> kernels.hingeSlope(h, strip, back, from, 0, 0, n);
        }
    }
}
