package org.halfplane.plot.region;

import static org.halfplane.math.Kernels.ROWS;
import static org.halfplane.math.Kernels.STRIDE;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.concurrent.PerWorker;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.geometry.ScoreOrder;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.halfplane.net.BlockPass;
import org.halfplane.net.Network;
import org.halfplane.net.RowBlocks;
import org.halfplane.net.Shape;
import org.halfplane.problem.Problem;

/**
 * The results of running the full model, not just the slice, on the drawn rows with {@link BlockPass}.
 *
 * @param wrong the points that are misclassified
 * @param ranking the hidden nodes, in descending order of their influence on the outputs
 */
record Misclassified(BitSet wrong, List<Integer> ranking) {
    static Misclassified of(Problem problem, Model model, RowBlocks rows) {
        Shape shape = model.network().shape();
        double[] exact = problem.standardiser().standardise(model.network());
        float[] weights = new float[exact.length];
        for (int p = 0; p < exact.length; p++) {
            weights[p] = (float) exact[p];
        }
        long[] wrong = new long[rows.blocks() * ROWS / Long.SIZE];
        double[] influence = new double[shape.hidden()];
        boolean classes = model.classifies();
        float cutLogit = PixelShading.logit(model.cut());
        PerWorker<BlockPass> passes = new PerWorker<>(() -> new BlockPass(shape));
        WorkerPool.run(classes ? rows.blocks() : Math.min(1, rows.blocks()), (block, worker) -> {
            int count = rows.rowsIn(block);
            float[] z = passes.of(worker).forward(weights, rows, block);
            if (classes) {
                markErrors(z, shape.outputs(), cutLogit, rows, block, wrong);
            }
            for (int j = 0; block == 0 && j < influence.length; j++) {
                influence[j] = deviation(passes.of(worker).hidden(), j * STRIDE, count);
            }
        });
        Network network = model.network();
        for (int j = 0; j < influence.length; j++) {
            int node = j;
            double outputWeight = IntStream.range(0, shape.outputs())
                    .mapToDouble(k -> Math.abs(network.outputWeight(k, node)))
                    .sum();
            influence[j] = outputWeight * (rows.count() == 0 ? 1 : influence[j]);
        }
        List<Integer> ranking = ScoreOrder.descending(influence).toList();
        return new Misclassified(BitSet.valueOf(wrong), ranking);
    }

    /** Uses bit arithmetic: the rows are shuffled, so a branch on their class would often be mispredicted. */
    private static void markErrors(float[] z, int outputs, float cutLogit, RowBlocks rows, int block, long[] wrong) {
        float[] truths = rows.targets(block);
        for (int r = 0, count = rows.rowsIn(block); r < count; r++) {
            int chosen = outputs == 1 ? ~Float.floatToRawIntBits(cutLogit - z[r]) >>> 31 : 0;
            for (int k = 1; k < outputs; k++) {
                chosen = z[k * STRIDE + r] > z[chosen * STRIDE + r] ? k : chosen;
            }
            int truth = (int) truths[STRIDE + r];
            long differs = truth == GroundTruth.UNKNOWN ? 0 : -(truth ^ chosen) >>> 31;
            wrong[(block * ROWS + r) / Long.SIZE] |= differs << (r % Long.SIZE);
        }
    }

    private static double deviation(float[] values, int at, int count) {
        double sum = 0;
        double squares = 0;
        for (int r = at; r < at + count; r++) {
            sum += values[r];
            squares += (double) values[r] * values[r];
        }
        return Math.sqrt(Math.max(0, squares / count - Math.pow(sum / count, 2)));
    }
}
