package org.halfplane.evaluate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.halfplane.data.Progress;
import org.halfplane.math.Crew;
import org.halfplane.model.Encoded;
import org.halfplane.model.Model;
import org.halfplane.model.Truth;
import org.hipparchus.stat.StatUtils;

/**
 * Permutation importance: how much the loss rises when one input's values are shuffled among the rows.
 *
 * @param input its index in the model's encoding
 * @param rise of the log-loss, or of one target's RMSE, as the mean of several shuffles
 * @param spread the standard deviation over those shuffles
 */
public record Importance(int input, double rise, double spread) {
    /** Of every input, the most important first. {@code answer} is the numeric target that is judged. */
    public static List<Importance> of(
            Model model, Encoded encoded, Truth truth, int[] rows, int answer, Progress progress) {
        int inputs = model.encoding().inputs().size();
        Shuffles shuffles = new Shuffles(model, encoded, truth, rows, answer);
        Importance[] all = new Importance[inputs];
        Crew.run(inputs, (input, worker) -> {
            progress.check();
            double[] rises = shuffles.rises(input);
            all[input] = new Importance(input, StatUtils.mean(rises), Math.sqrt(StatUtils.variance(rises)));
        });
        return Arrays.stream(all)
                .sorted(Comparator.comparingDouble(Importance::rise).reversed())
                .toList();
    }
}
