package org.halfplane.net;

import static org.halfplane.math.Kernels.ROWS;

import java.util.Arrays;
import org.halfplane.concurrent.PerWorker;
import org.halfplane.concurrent.WorkerPool;

/**
 * The summed loss of many rows and its gradient, on all cores, allocating nothing once warm. One thread calls it.
 *
 * <p>The rows are cut into chunks by the size of the work alone, and the chunks are added in order, so the result has
 * the same bits on any number of threads.
 */
public final class GradientPass {
    private static final int MOST_CHUNKS = 16;

    /** The fewest multiply-adds for which handing a chunk to another core saves time. */
    private static final long CHUNK_WORK = 100_000;

    private final Shape shape;
    private final WorkerPool.Job job = new WorkerPool.Job(this::chunk);
    private final PerWorker<BlockPass> workers;
    private final float[] weights;
    private final double[] losses = new double[MOST_CHUNKS];
    private final float[][] gradients = new float[MOST_CHUNKS][0];

    // The arguments of the current call, which the workers read.
    private RowBlocks rows = new RowBlocks(0, 0, 0);

    private int chunks;
    private boolean backward;

    public GradientPass(Shape shape) {
        this.shape = shape;
        workers = new PerWorker<>(() -> new BlockPass(shape));
        weights = new float[shape.size()];
    }

    public Shape shape() {
        return shape;
    }

    /** Σ weight·loss over all rows. */
    public double loss(double[] at, RowBlocks over) {
        return run(at, over, false);
    }

    /** Returns Σ weight·loss over all rows and writes its gradient. */
    public double gradient(double[] at, RowBlocks over, double[] gradient) {
        double loss = run(at, over, true);
        Arrays.fill(gradient, 0);
        for (int c = 0; c < chunks; c++) {
            float[] part = gradients[c];
            for (int p = 0; p < part.length; p++) {
                gradient[p] += part[p];
            }
        }
        return loss;
    }

    private double run(double[] at, RowBlocks over, boolean withGradient) {
        for (int p = 0; p < weights.length; p++) {
            weights[p] = (float) at[p];
        }
        rows = over;
        int blocks = over.blocks();
        backward = withGradient;
        long work = (long) blocks * ROWS * shape.workPerRow();
        // A power of two shares evenly among most core counts. Each chunk ends by summing its lanes, so it should
        // span several blocks, unless that would leave a second core idle.
        long most = Math.min(Math.min(MOST_CHUNKS, work / CHUNK_WORK), Math.max(blocks / 4, Math.min(blocks, 2)));
        chunks = Math.max(1, Integer.highestOneBit((int) most));
        job.run(chunks);
        double loss = 0;
        for (int c = 0; c < chunks; c++) {
            loss += losses[c];
        }
        return loss;
    }

    private void chunk(int chunk, int worker) {
        BlockPass pass = workers.of(worker);
        if (backward) {
            pass.begin(weights);
        }
        double loss = 0;
        int end = rows.blocks() * (chunk + 1) / chunks;
        for (int block = rows.blocks() * chunk / chunks; block < end; block++) {
            loss += pass.loss(weights, rows, block);
            if (backward) {
                pass.backward(rows, block);
            }
        }
        losses[chunk] = loss;
        if (backward) {
            if (gradients[chunk].length == 0) {
                gradients[chunk] = new float[weights.length];
            }
            pass.finish(gradients[chunk]);
        }
    }
}
