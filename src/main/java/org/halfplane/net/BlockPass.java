package org.halfplane.net;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import org.halfplane.math.Kernels;

/**
 * The fast pass over one block of rows, forward and backward, with the scratch memory of one thread. Training and
 * painting both use it. Weights lie as {@link Shape} says, with β folded in.
 */
public final class BlockPass {
    private final Shape shape;
    private final float[] hidden;
    private final float[] out;

    // Only the backward pass needs these, so painting never allocates them.
    private float[] sums = {};
    private float[] back = {};
    private float[] transposed = {};

    public BlockPass(Shape shape) {
        this.shape = shape;
        hidden = Kernels.block(shape.hidden() + 1, 4);
        out = Kernels.block(shape.loss().answers(shape.outputs()) + 1, 4);
        Arrays.fill(hidden, shape.hidden() * STRIDE, shape.hidden() * STRIDE + ROWS, 1);
    }

    /** Returns the outputs before φ′, a strip each, good until the next call. */
    public float[] forward(float[] weights, RowBlocks rows, int block) {
        return forward(weights, rows.slab(block), rows.start(block), Kernels.padded(rows.rowsIn(block)));
    }

    /** Reads the strips of x that start at {@code first}. The row count {@code n} is already padded. */
    float[] forward(float[] weights, float[] x, int first, int n) {
        if (shape.hidden() == 0) {
            return outputs(weights, x, first, n);
        }
        Kernels kernels = Kernels.best();
        kernels.product(weights, 0, shape.hidden(), shape.inputs() + 1, x, first, hidden, n);
        shape.activation().forward(kernels, hidden, shape.hidden(), n);
        return outputs(weights, hidden, 0, n);
    }

    float[] outputs(float[] weights, float[] below, int first, int n) {
        Kernels.best()
                .product(weights, shape.outputAt(0), shape.outputs(), shape.outputInputs() + 1, below, first, out, n);
        return out;
    }

    /** The hidden nodes' outputs after {@link #forward}, a strip each. */
    public float[] hidden() {
        return hidden;
    }

    /** Returns the block's summed loss and leaves its derivative in the outputs. */
    double loss(float[] weights, RowBlocks rows, int block) {
        Kernels kernels = Kernels.best();
        int n = Kernels.padded(rows.rowsIn(block));
        forward(weights, rows, block);
        if (shape.loss() == Loss.SQUARED) {
            return kernels.squaredError(out, shape.outputs(), rows.targets(block), n);
        }
        if (shape.loss() == Loss.LOGISTIC) {
            // A sigmoid is a softmax against a score of zero.
            Arrays.fill(out, STRIDE, STRIDE + n, 0);
        }
        return kernels.crossEntropy(out, shape.loss().answers(shape.outputs()), rows.targets(block), n);
    }

    /** Starts a gradient at zero. */
    void begin(float[] weights) {
        int nodes = shape.hidden();
        int outputs = shape.outputs();
        if (sums.length == 0) {
            sums = new float[(shape.size() + 1) * Kernels.PARTIAL_SUMS];
            back = new float[outputs > 1 ? nodes * STRIDE : 0];
            transposed = new float[nodes * outputs];
        }
        Arrays.fill(sums, 0);
        for (int k = 0; k < outputs; k++) {
            for (int j = 0; j < nodes; j++) {
                transposed[j * outputs + k] = weights[shape.outputAt(k) + j];
            }
        }
    }

    /** Adds the gradient of the block that was last passed to {@link #loss}. */
    void backward(RowBlocks rows, int block) {
        Kernels kernels = Kernels.best();
        int n = Kernels.padded(rows.rowsIn(block));
        int nodes = shape.hidden();
        float[] x = rows.slab(block);
        int first = rows.start(block);
        if (nodes == 0) {
            kernels.outer(out, shape.outputs(), x, first, shape.inputs() + 1, sums, 0, n);
            return;
        }
        kernels.outer(out, shape.outputs(), hidden, 0, nodes + 1, sums, shape.outputAt(0), n);
        if (shape.outputs() == 1) {
            for (int j = 0; j < nodes; j++) {
                shape.activation().backward(kernels, hidden, j, out, 0, transposed[j], n);
            }
        } else {
            kernels.product(transposed, 0, nodes, shape.outputs(), out, 0, back, n);
            for (int j = 0; j < nodes; j++) {
                shape.activation().backward(kernels, hidden, j, back, j, 1, n);
            }
        }
        kernels.outer(hidden, nodes, x, first, shape.inputs() + 1, sums, 0, n);
    }

    /** Writes the gradient gathered since {@link #begin}. */
    void finish(float[] gradient) {
        Kernels.best().total(sums, gradient);
    }
}
