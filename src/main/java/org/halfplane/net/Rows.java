package org.halfplane.net;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;
import org.halfplane.math.Kernels;

/**
 * Rows laid out for the fast pass, in float32 blocks. Centre inputs in double before setting them. One thread at a
 * time fills a block; once filled, any number may read it.
 */
public final class Rows {
    private final int count;
    private final int inputs;
    private final int targets;

    /** A strip for each input, then one of ones for the thresholds. */
    final float[][] x;

    /** The weights, which are zero past the last row, then a strip for each target. */
    final float[][] truth;

    /** Rows of zeros with weight zero. A class target is one value: the index of the class. */
    public Rows(int count, int inputs, int targets) {
        this.count = count;
        this.inputs = inputs;
        this.targets = targets;
        int blocks = (count + ROWS - 1) / ROWS;
        x = new float[blocks][];
        truth = new float[blocks][(targets + 1) * STRIDE];
        for (int b = 0; b < blocks; b++) {
            x[b] = Kernels.block(inputs + 1, 2);
            Arrays.fill(x[b], inputs * STRIDE, inputs * STRIDE + ROWS, 1);
        }
    }

    public int count() {
        return count;
    }

    public int inputs() {
        return inputs;
    }

    public int targets() {
        return targets;
    }

    public int blocks() {
        return x.length;
    }

    public int rowsIn(int block) {
        return Math.min(ROWS, count - block * ROWS);
    }

    /** One block's input strips, for filling or transforming in bulk. */
    public float[] block(int block) {
        return x[block];
    }

    /** One block's weights, and then a strip for each target. */
    public float[] targets(int block) {
        return truth[block];
    }

    public float input(int row, int input) {
        return x[row / ROWS][input * STRIDE + row % ROWS];
    }

    public float target(int row, int target) {
        return truth[row / ROWS][(target + 1) * STRIDE + row % ROWS];
    }

    public float weight(int row) {
        return truth[row / ROWS][row % ROWS];
    }

    public void setInput(int row, int input, double value) {
        x[row / ROWS][input * STRIDE + row % ROWS] = (float) value;
    }

    public void setTarget(int row, int target, double value) {
        truth[row / ROWS][(target + 1) * STRIDE + row % ROWS] = (float) value;
    }

    public void setWeight(int row, double value) {
        truth[row / ROWS][row % ROWS] = (float) value;
    }

    /** Copies one row of {@code source} over one of these. */
    public void copy(int row, Rows source, int from) {
        for (int i = 0; i < inputs; i++) {
            setInput(row, i, source.input(from, i));
        }
        for (int k = 0; k < targets; k++) {
            setTarget(row, k, source.target(from, k));
        }
        setWeight(row, source.weight(from));
    }

    public Rows select(int[] rows) {
        Rows chosen = new Rows(rows.length, inputs, targets);
        for (int r = 0; r < rows.length; r++) {
            chosen.copy(r, this, rows[r]);
        }
        return chosen;
    }
}
