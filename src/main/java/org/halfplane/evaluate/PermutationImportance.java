package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.Model;
import org.hipparchus.stat.StatUtils;

/**
 * Permutation importance: how much the loss rises when one input's values are shuffled among the rows.
 *
 * @param input its index in the model's encoding
 * @param lossIncrease the increase in log-loss, or in one target's RMSE, averaged over several shuffles
 * @param spread the standard deviation over those shuffles
 */
public record PermutationImportance(int input, double lossIncrease, double spread) {
    /** Every input's importance, highest first. {@code answer} is the numeric target whose RMSE is measured. */
    public static List<PermutationImportance> of(
            Model model, EncodedTable encoded, GroundTruth truth, int[] rows, int answer, Progress progress) {
        int inputs = model.inputs().size();
        ShuffledLoss shuffles = new ShuffledLoss(model, encoded, truth, rows, answer);
        PermutationImportance[] all = new PermutationImportance[inputs];
        WorkerPool.run(inputs, (input, worker) -> {
            progress.check();
            double[] increases = shuffles.lossIncreases(input);
            all[input] = new PermutationImportance(
                    input, StatUtils.mean(increases), Math.sqrt(StatUtils.variance(increases)));
        });
        Arrays.sort(all, (a, b) -> Double.compare(b.lossIncrease(), a.lossIncrease()));
        return List.of(all);
    }
}
