package org.halfplane.evaluate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Rows in order of a model's output. Tied rows share a level, since no cut can part them. <em>Step</em> s is the cut
 * that passes the s highest levels: step 0 passes no row, and step {@link #levels} passes all.
 */
final class Ranking {
    /** The distinct outputs, ascending. */
    private final double[] outputs;

    /** The first step that passes each row. */
    private final int[] entry;

    Ranking(int rows, IntToDoubleFunction output) {
        double[] sorted = new double[rows];
        Arrays.setAll(sorted, output);
        Arrays.sort(sorted);
        int levels = 0;
        for (int i = 0; i < rows; i++) {
            if (levels == 0 || Double.compare(sorted[i], sorted[levels - 1]) != 0) {
                sorted[levels++] = sorted[i];
            }
        }
        outputs = Arrays.copyOf(sorted, levels);
        entry = new int[rows];
        Arrays.setAll(entry, i -> outputs.length - Arrays.binarySearch(outputs, output.applyAsDouble(i)));
    }

    int levels() {
        return outputs.length;
    }

    /** For each step, the sum of an amount over the rows that pass. */
    double[] passing(IntToDoubleFunction amount) {
        double[] sums = new double[outputs.length + 1];
        for (int i = 0; i < entry.length; i++) {
            sums[entry[i]] += amount.applyAsDouble(i);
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

    /** A cut that gives this step: about midway between the probabilities on either side, in few digits. */
    double cut(int step) {
        double below = step == outputs.length ? 0 : outputs[outputs.length - step - 1];
        double above = step == 0 ? 1 : outputs[outputs.length - step];
        BigDecimal middle = BigDecimal.valueOf((below + above) / 2);
        return IntStream.rangeClosed(1, 17)
                .mapToDouble(digits -> middle.round(new MathContext(digits)).doubleValue())
                .filter(cut -> cut > below && cut < above)
                .findFirst()
                .orElse(below);
    }
}
