package org.halfplane.train.auto;

import org.halfplane.math.Kernels;
import org.halfplane.math.SymmetricMatrix;
import org.halfplane.net.Shape;

/**
 * The preconditioner: the inverse of the Gauss–Newton matrix within each node, measured on a probe. It whitens a node's
 * inputs as seen from that node's own transition band. A node with many inputs has them in several blocks, so the cost
 * stays in proportion to a pass.
 */
final class Preconditioner {
    private static final int WIDEST_BLOCK = 48;
    private static final int MOST_ENTRIES = 4_000_000;

    /** The share of a layer's typical curvature that each of its weights is given at least. */
    private static final double DAMPING = 0.03;

    private final TrainingCoordinates coordinates;
    private final Shape shape;
    private final ProbeSample probe;
    private final float[] ofNode;
    private final float[] weighted;

    /** Where each block begins among the weights, and where the last ends. */
    private final int[] starts;

    private final double[] blocks;

    Preconditioner(TrainingCoordinates coordinates, ProbeSample probe, int rows) {
        this.coordinates = coordinates;
        this.probe = probe;
        shape = coordinates.shape;
        ofNode = probe.vector();
        weighted = probe.vector();
        // Wider blocks cost more to invert, which is only worthwhile when a pass has many rows.
        int repaid = Math.max(12, Math.min(WIDEST_BLOCK, rows / 40));
        int widest = Math.max(1, Math.min(repaid, MOST_ENTRIES / shape.size()));
        int hiddenParts = (shape.inputs() + widest) / widest;
        int outputParts = (shape.outputInputs() + widest) / widest;
        starts = new int[shape.hidden() * hiddenParts + shape.outputs() * outputParts + 1];
        int entries = 0;
        for (int b = 1; b < starts.length; b++) {
            int past = b - shape.hidden() * hiddenParts;
            starts[b] = past <= 0
                    ? (int) ((long) b * (shape.inputs() + 1) / hiddenParts)
                    : shape.outputAt(0) + past * (shape.outputInputs() + 1) / outputParts;
            entries += (starts[b] - starts[b - 1]) * (starts[b] - starts[b - 1]);
        }
        blocks = new double[entries];
    }

    /** Measures at these weights, for a loss summed over {@code rows} with these decays. */
    void measure(double[] at, int rows, double hiddenDecay, double outputDecay) {
        probe.evaluate(at);
        double scale = (double) rows / probe.rows.count();
        double hiddenTrace = 0;
        double outputTrace = 0;
        for (int b = 0, entry = 0; b < starts.length - 1; entry += size(b) * size(b), b++) {
            int past = starts[b] - shape.outputAt(0);
            if (past < 0) {
                int first = starts[b] % (shape.inputs() + 1);
                if (first == 0) {
                    probe.curvatureOf(starts[b] / (shape.inputs() + 1), ofNode);
                }
                hiddenTrace += gather(ofNode, probe.inputs, first, size(b), entry, scale);
            } else {
                float[][] below = shape.hidden() > 0 ? probe.hidden : probe.inputs;
                outputTrace += gather(
                        probe.curvatures[past / below.length], below, past % below.length, size(b), entry, scale);
            }
        }
        for (int b = 0, entry = 0; b < starts.length - 1; entry += size(b) * size(b), b++) {
            boolean isHidden = starts[b] < shape.outputAt(0);
            double decay = isHidden ? hiddenDecay : outputDecay;
            double typical = isHidden ? hiddenTrace / shape.outputAt(0) : outputTrace / (at.length - shape.outputAt(0));
            double damping = DAMPING * typical + 1e-9;
            for (int i = 0, n = size(b); i < n; i++) {
                int p = starts[b] + i;
                for (int j = 0; coordinates.fixed[p] && j < n; j++) {
                    blocks[entry + i * n + j] = 0;
                    blocks[entry + j * n + i] = 0;
                }
                blocks[entry + i * n + i] += damping + decay * coordinates.decay[p];
            }
            SymmetricMatrix.invert(blocks, entry, size(b));
        }
    }

    private int size(int block) {
        return starts[block + 1] - starts[block];
    }

    /** Fills one block with Σ curvature·x·xᵀ, and returns its trace. */
    private double gather(float[] curvature, float[][] x, int first, int n, int entry, double scale) {
        double trace = 0;
        for (int i = 0; i < n; i++) {
            float[] one = x[first + i];
            for (int r = 0; r < weighted.length; r++) {
                weighted[r] = curvature[r] * one[r];
            }
            for (int j = 0; j <= i; j++) {
                blocks[entry + i * n + j] = scale * Kernels.best().dot(weighted, x[first + j]);
                blocks[entry + j * n + i] = blocks[entry + i * n + j];
            }
            trace += blocks[entry + i * n + i];
        }
        return trace;
    }

    void precondition(float[] vector, float[] result) {
        for (int b = 0, entry = 0; b < starts.length - 1; b++) {
            for (int p = starts[b]; p < starts[b + 1]; p++) {
                double sum = 0;
                for (int q = starts[b]; q < starts[b + 1]; q++) {
                    sum += blocks[entry++] * vector[q];
                }
                result[p] = (float) sum;
            }
        }
    }
}
