package org.halfplane.evaluate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.model.Predictions;

/**
 * Rows in order of a model's output. Tied rows share a level, since no cut can part them. <em>Step</em> s is the cut
 * that passes the s highest levels: step 0 passes no row, and step {@link #levels} passes all.
 */
final class OutputRanking {
    private static final int CHUNK = 4_096;

    private final int[] rows;

    /** The distinct outputs, ascending. */
    private final double[] outputs;

    /** The first step that passes each row. */
    private final int[] firstPassingStep;

    OutputRanking(Predictions predictions, int answer) {
        rows = predictions.rows();
        double[] sorted = new double[rows.length];
        Arrays.setAll(sorted, i -> predictions.answer(i, answer));
        Arrays.sort(sorted);
        int levels = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (levels == 0 || Double.compare(sorted[i], sorted[levels - 1]) != 0) {
                sorted[levels++] = sorted[i];
            }
        }
        outputs = Arrays.copyOf(sorted, levels);
        firstPassingStep = new int[rows.length];
        WorkerPool.run((rows.length + CHUNK - 1) / CHUNK, (chunk, worker) -> {
            for (int i = chunk * CHUNK; i < Math.min(rows.length, (chunk + 1) * CHUNK); i++) {
                firstPassingStep[i] = outputs.length - Arrays.binarySearch(outputs, predictions.answer(i, answer));
            }
        });
    }

    /** The table's row at each position. Read-only. */
    int[] rows() {
        return rows;
    }

    int levels() {
        return outputs.length;
    }

    /** For each step, the sum over the rows that pass of an amount, which is given by position. */
    double[] passingSums(IntToDoubleFunction amount) {
        double[] sums = new double[outputs.length + 1];
        for (int i = 0; i < firstPassingStep.length; i++) {
            sums[firstPassingStep[i]] += amount.applyAsDouble(i);
        }
        for (int step = 1; step < sums.length; step++) {
            sums[step] += sums[step - 1];
        }
        return sums;
    }

    /** The step that passes the rows whose output is above the cut. */
    int step(double cut) {
        int found = Arrays.binarySearch(outputs, cut);
        return outputs.length - (found >= 0 ? found + 1 : -found - 1);
    }

    /** The lowest output that passes at a step above 0. */
    double lowest(int step) {
        return outputs[outputs.length - step];
    }

    /** A cut that gives this step: about midway between the probabilities on either side, in few digits. */
    double cut(int step) {
        double below = step == outputs.length ? 0 : lowest(step + 1);
        double above = step == 0 ? 1 : lowest(step);
        BigDecimal middle = BigDecimal.valueOf((below + above) / 2);
        return IntStream.rangeClosed(1, 17)
                .mapToDouble(digits -> middle.round(new MathContext(digits)).doubleValue())
                .filter(cut -> cut > below && cut < above)
                .findFirst()
                .orElse(below);
    }
}
