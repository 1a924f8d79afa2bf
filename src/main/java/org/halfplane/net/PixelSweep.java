package org.halfplane.net;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import org.halfplane.math.Kernels;

/**
 * The fast pass down a band of pixels, one row at a time, with the scratch memory of one thread.
 *
 * <p>Along a row each node's sum q is linear in the pixel's number, so that is the pass's one input. From one row to
 * the next q grows by a constant, and e^−q by a constant factor. So a sigmoid's exponentials are taken only now and
 * then, and every pixel still gets its own value.
 */
public final class PixelSweep {
    /** How far q may move between fresh exponentials. Those stop at ±28, and must stay past ±17, where σ is flat. */
    private static final double MOST_DRIFT = 10;

    private static final float[] STEPS = Kernels.block(2, 2);

    static {
        for (int i = 0; i < ROWS; i++) {
            STEPS[i] = i;
            STEPS[STRIDE + i] = 1;
        }
    }

    private final Shape shape;
    private final BlockPass pass;
    private final float[] weights;
    private final float[] exponentials;
    private final float[] output = Kernels.block(1, 1);

    // For each node of the first layer: q at the band's first pixel, its growth a row, and the same two for e^−q.
    private final double[] corner;
    private final double[] down;
    private final double[] factors;
    private final double[] ratios;
    private int row;
    private int rowsPerExponential;

    /** The shape has one input. Of the weights, only those of the outputs over hidden nodes are kept. */
    public PixelSweep(Shape shape, float[] weights) {
        this.shape = shape;
        this.weights = weights.clone();
        pass = new BlockPass(shape);
        exponentials = Kernels.block(shape.hidden(), 2);
        corner = new double[shape.hidden() > 0 ? shape.hidden() : shape.outputs()];
        down = new double[corner.length];
        factors = new double[corner.length + 1];
        ratios = new double[corner.length];
    }

    /** Starts a band. Call {@link #setNode} for each node of the first layer before the first row. */
    public void begin() {
        row = 0;
        rowsPerExponential = shape.hidden() > 0 && shape.activation().isLogistic() ? Integer.MAX_VALUE : 1;
    }

    /** A node's sum at the first pixel, and its growth with each pixel across and each row down. */
    public void setNode(int node, double first, double across, double downward) {
        weights[2 * node] = (float) across;
        corner[node] = first;
        down[node] = downward;
        double growth = shape.activation().sigmoidGain() * downward;
        ratios[node] = Math.exp(-growth);
        rowsPerExponential = Math.max(1, (int) Math.min(rowsPerExponential, MOST_DRIFT / Math.abs(growth)));
    }

    /** Returns the outputs before φ′ along the next row, a strip each, good until the next call. */
    public float[] next(int pixels) {
        boolean afresh = row % rowsPerExponential == 0;
        for (int j = 0; afresh && j < corner.length; j++) {
            // Work in double until now, so that float32 does not lose a deep zoom or a large offset.
            weights[2 * j + 1] = (float) (corner[j] + row * down[j]);
            factors[j] = 1;
        }
        row++;
        int n = Kernels.padded(pixels);
        if (rowsPerExponential == 1) {
            return pass.forward(weights, STEPS, 0, n);
        }
        Kernels kernels = Kernels.best();
        if (afresh) {
            kernels.product(weights, 0, shape.hidden(), 2, STEPS, 0, exponentials, n);
            for (int j = 0; j < shape.hidden(); j++) {
                kernels.exp(exponentials, j, -shape.activation().sigmoidGain(), n);
            }
        }
        float[] z = shape.outputs() == 1 ? singleOutput(kernels, n) : everyOutput(kernels, n);
        for (int j = 0; j < shape.hidden(); j++) {
            factors[j] *= ratios[j];
        }
        return z;
    }

    private float[] everyOutput(Kernels kernels, int n) {
        float off = (float) shape.activation().off();
        for (int j = 0; j < shape.hidden(); j++) {
            kernels.logistic(exponentials, j, (float) factors[j], off, pass.hidden(), n);
        }
        return pass.outputs(weights, pass.hidden(), 0, n);
    }

    /** The nodes' own outputs are not needed, which saves half the divisions. */
    private float[] singleOutput(Kernels kernels, int n) {
        int nodes = shape.hidden();
        int at = shape.outputAt(0);
        float off = (float) shape.activation().off();
        float threshold = weights[at + nodes];
        for (int j = 0; j < nodes; j++) {
            threshold += off * weights[at + j];
        }
        Arrays.fill(output, 0, n, threshold);
        for (int j = 0; j < nodes; j += 2) {
            float first = (1 - off) * weights[at + j];
            // Nodes go in pairs. If one is left over, its partner has a weight of zero.
            float second = (1 - off) * (j + 1 < nodes ? weights[at + j + 1] : 0);
            kernels.addLogistics(exponentials, j, (float) factors[j], (float) factors[j + 1], first, second, output, n);
        }
        return output;
    }
}
