package org.halfplane.problem;

import java.util.function.IntToDoubleFunction;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Input;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;

/**
 * The coordinates of the fast pass: each feature less its mean, over its deviation, worked out in double. Whatever the
 * user's scaling, float32 then loses nothing of a column near 1.7e9 or 1e-18.
 */
public final class Standardiser {
    private final double[] mean;
    private final double[] deviation;

    Standardiser(Encoding encoding, EncodedTable encoded, int[] rows) {
        mean = new double[encoding.width()];
        deviation = new double[mean.length];
        WorkerPool.run(
                encoding.inputs().size(),
                (i, worker) ->
                        measure(encoding.inputs().get(i), encoding.featureAt(i), rows, row -> encoded.value(row, i)));
    }

    /** Sums the differences from the first row, so that a large offset does not swamp the spread. */
    private void measure(Input input, int at, int[] rows, IntToDoubleFunction value) {
        int width = input.width();
        double[] origin = new double[width];
        double[] x = new double[width];
        double[] sums = new double[width];
        double[] squares = new double[width];
        if (rows.length > 0) {
            input.encode(value.applyAsDouble(rows[0]), origin, 0);
        }
        for (int row : rows) {
            input.encode(value.applyAsDouble(row), x, 0);
            for (int f = 0; f < width; f++) {
                sums[f] += x[f] - origin[f];
                squares[f] += (x[f] - origin[f]) * (x[f] - origin[f]);
            }
        }
        int count = Math.max(1, rows.length);
        for (int f = 0; f < width; f++) {
            double shift = sums[f] / count;
            double variance = squares[f] / count - shift * shift;
            mean[at + f] = origin[f] + shift;
            deviation[at + f] = variance > 0 ? Math.sqrt(variance) : 1;
        }
    }

    public double deviation(int feature) {
        return deviation[feature];
    }

    public double standardise(int feature, double x) {
        return (x - mean[feature]) / deviation[feature];
    }

    /** The weights with which the fast pass gives this network's outputs. */
    public double[] standardise(Network network) {
        double[] weights = network.folded();
        standardise(network.shape(), weights);
        return weights;
    }

    /** Turns folded weights into those of the fast pass, in place. */
    public void standardise(Shape shape, double[] weights) {
        for (int node = 0; node < firstLayer(shape); node++) {
            int at = node * (mean.length + 1);
            for (int i = 0; i < mean.length; i++) {
                weights[at + mean.length] += weights[at + i] * mean[i];
                weights[at + i] *= deviation[i];
            }
        }
    }

    /** Turns a gradient of the fast pass into the one for folded weights, in place. */
    public void unstandardiseGradient(Shape shape, double[] gradient) {
        for (int node = 0; node < firstLayer(shape); node++) {
            int at = node * (mean.length + 1);
            for (int i = 0; i < mean.length; i++) {
                gradient[at + i] = gradient[at + i] * deviation[i] + gradient[at + mean.length] * mean[i];
            }
        }
    }

    /** Turns weights of the fast pass back into a network. */
    public Network unstandardise(Shape shape, double[] passWeights, double beta) {
        double[] weights = passWeights.clone();
        for (int node = 0; node < firstLayer(shape); node++) {
            int at = node * (mean.length + 1);
            for (int i = 0; i < mean.length; i++) {
                weights[at + i] /= deviation[i];
                weights[at + mean.length] -= weights[at + i] * mean[i];
            }
        }
        return Network.unfold(shape, weights, beta);
    }

    private static int firstLayer(Shape shape) {
        return shape.hidden() > 0 ? shape.hidden() : shape.outputs();
    }
}
