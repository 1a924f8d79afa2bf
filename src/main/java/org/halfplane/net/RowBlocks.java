package org.halfplane.net;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.Arrays;

/**
 * Rows laid out for the fast pass, in float32 blocks. Centre inputs in double before setting them. One thread at a
 * time fills a block; once filled, any number may read it.
 */
public final class RowBlocks {
    /** Slabs are large because Java's collector never moves large arrays. Moving them would freeze the window. */
    private static final int SLAB_STRIPS = 8_000_000 / Float.BYTES / STRIDE;

    /** Together with the array's header, this many floats fill a cache line, so that no vector straddles two. */
    private static final int ALIGNMENT_PADDING = 12;

    private final int count;
    private final int inputs;
    private final int targets;

    /** Each block has a strip for each input, then one of ones for the thresholds, and an even number in all. */
    private final int strips;

    private final int blocksPerSlab;

    private final float[][] slabs;

    /** The weights, which are zero past the last row, then a strip for each target. */
    private final float[][] truth;

    /** Rows of zeros with weight zero. A class target is one value: the index of the class. */
    public RowBlocks(int count, int inputs, int targets) {
        this.count = count;
        this.inputs = inputs;
        this.targets = targets;
        int blocks = (count + ROWS - 1) / ROWS;
        strips = (inputs + 2) / 2 * 2;
        blocksPerSlab = Math.max(1, SLAB_STRIPS / strips);
        slabs = new float[(blocks + blocksPerSlab - 1) / blocksPerSlab][];
        for (int s = 0; s < slabs.length; s++) {
            int held = Math.min(blocksPerSlab, blocks - s * blocksPerSlab);
            slabs[s] = new float[ALIGNMENT_PADDING + strips * held * STRIDE];
        }
        truth = new float[blocks][(targets + 1) * STRIDE];
        for (int b = 0; b < blocks; b++) {
            int ones = start(b) + inputs * STRIDE;
            Arrays.fill(slab(b), ones, ones + ROWS, 1);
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
        return truth.length;
    }

    public int rowsIn(int block) {
        return Math.min(ROWS, count - block * ROWS);
    }

    /** The array that holds a block's input strips, from its {@link #start}. */
    public float[] slab(int block) {
        return slabs[block / blocksPerSlab];
    }

    public int start(int block) {
        return ALIGNMENT_PADDING + block % blocksPerSlab * strips * STRIDE;
    }

    /** One block's weights, and then a strip for each target. */
    public float[] targets(int block) {
        return truth[block];
    }

    public float input(int row, int input) {
        return slab(row / ROWS)[start(row / ROWS) + input * STRIDE + row % ROWS];
    }

    public float target(int row, int target) {
        return truth[row / ROWS][(target + 1) * STRIDE + row % ROWS];
    }

    public float weight(int row) {
        return truth[row / ROWS][row % ROWS];
    }

    public void setInput(int row, int input, double value) {
        slab(row / ROWS)[start(row / ROWS) + input * STRIDE + row % ROWS] = (float) value;
    }

    public void setTarget(int row, int target, double value) {
        truth[row / ROWS][(target + 1) * STRIDE + row % ROWS] = (float) value;
    }

    public void setWeight(int row, double value) {
        truth[row / ROWS][row % ROWS] = (float) value;
    }

    /** Copies one row of {@code source} over one of these. */
    public void copy(int row, RowBlocks source, int from) {
        for (int i = 0; i < inputs; i++) {
            setInput(row, i, source.input(from, i));
        }
        for (int k = 0; k < targets; k++) {
            setTarget(row, k, source.target(from, k));
        }
        setWeight(row, source.weight(from));
    }

    public RowBlocks select(int[] rows) {
        RowBlocks chosen = new RowBlocks(rows.length, inputs, targets);
        for (int r = 0; r < rows.length; r++) {
            chosen.copy(r, this, rows[r]);
        }
        return chosen;
    }
}
