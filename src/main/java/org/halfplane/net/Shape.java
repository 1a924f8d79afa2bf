package org.halfplane.net;

/**
 * A network's sizes and functions, and where each weight lies in a flat array: every hidden node's weights and then
 * its threshold, followed by every output's. With no hidden nodes the outputs read the inputs.
 */
public record Shape(int inputs, int hidden, int outputs, Activation activation, Loss loss) {
    /** How many values an output reads. */
    public int outputInputs() {
        return hidden == 0 ? inputs : hidden;
    }

    /** Where node j's weights begin. Its threshold is {@link #inputs} further on. */
    public int hiddenAt(int j) {
        return j * (inputs + 1);
    }

    /** Where output k's weights begin. Its threshold is {@link #outputInputs} further on. */
    public int outputAt(int k) {
        return hiddenAt(hidden) + k * (outputInputs() + 1);
    }

    public int size() {
        return outputAt(outputs);
    }

    /** What one row of a pass costs, in multiply-adds: the weights, each node's φ and the loss. */
    public long workPerRow() {
        return size() + 8L * hidden + 40;
    }

    public Shape withActivation(Activation other) {
        return new Shape(inputs, hidden, outputs, other, loss);
    }

    public Shape withHidden(int count) {
        return new Shape(inputs, count, outputs, activation, loss);
    }

    public Shape withInputs(int count) {
        return new Shape(count, hidden, outputs, activation, loss);
    }
}
