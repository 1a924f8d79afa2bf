package org.halfplane.train.auto;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.halfplane.math.Kernels;
import org.halfplane.net.BlockPass;
import org.halfplane.net.Loss;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.train.TrainingRows;

/** A network's outputs and derivatives on a few hundred rows. Each array of floats has one value for each row. */
final class ProbeSample {
    final RowBlocks rows;

    /** The features, and the hidden nodes' outputs. Both end with ones, for the thresholds. */
    final float[][] inputs;

    final float[][] hidden;

    /** The first and second derivatives of the weighted loss by each output. */
    final float[][] errors;

    final float[][] curvatures;

    private final Shape shape;
    private final BlockPass pass;
    private final float[] weights;
    private final double[] answers;

    ProbeSample(Shape shape, TrainingRows sample, SplittableRandom random) {
        this.shape = shape;
        rows = sample.sample(Math.max(ROWS, Math.min(8 * ROWS, sample.size() / 4)), random)
                .rows();
        pass = new BlockPass(shape);
        weights = new float[shape.size()];
        answers = new double[shape.loss().answers(shape.outputs())];
        int length = vector().length;
        inputs = new float[shape.inputs() + 1][length];
        hidden = new float[shape.hidden() + 1][length];
        errors = new float[shape.outputs()][length];
        curvatures = new float[shape.outputs()][length];
        for (int block = 0; block < rows.blocks(); block++) {
            gather(rows.slab(block), rows.start(block), block, inputs);
        }
    }

    float[] vector() {
        return Kernels.vector(rows.count());
    }

    void evaluate(double[] at) {
        for (int p = 0; p < at.length; p++) {
            weights[p] = (float) at[p];
        }
        for (int block = 0; block < rows.blocks(); block++) {
            float[] out = pass.forward(weights, rows, block);
            gather(pass.hidden(), 0, block, hidden);
            for (int r = 0; r < rows.rowsIn(block); r++) {
                for (int k = 0; k < shape.outputs(); k++) {
                    answers[k] = out[k * STRIDE + r];
                }
                shape.loss().link(answers);
                differentiate(block * ROWS + r);
            }
        }
    }

    private void gather(float[] strips, int first, int block, float[][] into) {
        for (int s = 0; s < into.length; s++) {
            System.arraycopy(strips, first + s * STRIDE, into[s], block * ROWS, rows.rowsIn(block));
        }
    }

    private void differentiate(int row) {
        boolean numbers = shape.loss() == Loss.SQUARED;
        for (int k = 0; k < shape.outputs(); k++) {
            double truth = numbers ? rows.target(row, k) : rows.target(row, 0) == k ? 1 : 0;
            errors[k][row] = (float) (rows.weight(row) * (answers[k] - truth));
            curvatures[k][row] = (float) (rows.weight(row) * (numbers ? 1 : answers[k] * (1 - answers[k])));
        }
    }

    /** Writes the second derivative of the weighted loss by one hidden node's q, leaving out φ″. */
    void curvatureOf(int node, float[] into) {
        Arrays.fill(into, 0);
        for (int k = 0; k < shape.outputs(); k++) {
            float alpha = weights[shape.outputAt(k) + node];
            Kernels.best().add(alpha * alpha, curvatures[k], into);
        }
        float[] h = hidden[node];
        for (int r = 0; r < h.length; r++) {
            float slope = (float) shape.activation().slope(h[r]);
            into[r] *= slope * slope;
        }
    }
}
