package org.halfplane.evaluate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.model.Predictions;

/**
 * Ranks rows by a model's output. Each distinct output is a <em>level</em>, and {@code outputs} lists them in ascending
 * order. <em>Step</em> s is the cut that passes the s highest levels, so step 0 passes no row.
 */
record OutputRanking(int[] rows, double[] outputs, int[] firstPassingStep) {
    private static final int CHUNK = 4_096;

    static OutputRanking of(Predictions predictions, int answer) {
        int[] rows = predictions.rows();
        double[] sorted = new double[rows.length];
        Arrays.setAll(sorted, i -> predictions.answer(i, answer));
        Arrays.sort(sorted);
        int levels = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (levels == 0 || Double.compare(sorted[i], sorted[levels - 1]) != 0) {
                sorted[levels++] = sorted[i];
            }
        }
        double[] outputs = Arrays.copyOf(sorted, levels);
        int[] firstPassingStep = new int[rows.length];
        WorkerPool.run((rows.length + CHUNK - 1) / CHUNK, (chunk, worker) -> {
            for (int i = chunk * CHUNK; i < Math.min(rows.length, (chunk + 1) * CHUNK); i++) {
                firstPassingStep[i] = outputs.length - Arrays.binarySearch(outputs, predictions.answer(i, answer));
            }
        });
        return new OutputRanking(rows, outputs, firstPassingStep);
    }

    int levels() {
        return outputs.length;
    }

    /** For each step, the sum of {@code amount} over the rows that pass. It takes a position in {@code rows}. */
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

    /** The lowest output that passes at this step, which must be above 0. */
    double lowest(int step) {
        return outputs[outputs.length - step];
    }

    /** A cut that gives this step: about midway between the outputs on either side, rounded to few digits. */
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
