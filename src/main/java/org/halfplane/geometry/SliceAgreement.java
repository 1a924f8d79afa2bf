package org.halfplane.geometry;

import java.util.Arrays;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Predictions;

/**
 * How closely a slice's predictions match the full model's, on real rows.
 *
 * @param share the share of rows given the same class, or of a numeric prediction's variance that the slice shows
 * @param beatsConstant whether that is clearly better than a constant answer would do
 * @param error the mean squared difference between the answers, for comparing slices
 */
public record SliceAgreement(double share, boolean beatsConstant, double error) {
    private static final double LEAST_SKILL = 0.2;

    /** {@code full} is the full model's predictions, and {@code answer} is the numeric target to compare. */
    public static SliceAgreement of(Slice slice, EncodedTable encoded, Predictions full, int answer) {
        boolean classes = slice.model().classifies();
        int[] votes = new int[slice.model().target().names().size()];
        int n = Math.max(1, full.size());
        int same = 0;
        double error = 0;
        double mean = 0;
        for (int i = 0; i < full.size(); i++) {
            int row = full.rows()[i];
            double up = slice.y() == Slice.NO_INPUT ? 0 : encoded.value(row, slice.y());
            double[] shown = slice.formula().answer(slice.valuesWith(encoded.value(row, slice.x()), up));
            for (int k = classes ? 0 : answer; k < (classes ? shown.length : answer + 1); k++) {
                error += Math.pow(shown[k] - full.answer(i, k), 2) / n;
            }
            if (classes) {
                votes[full.chosen(i)]++;
                same += slice.formula().choose(shown) == full.chosen(i) ? 1 : 0;
            } else {
                mean += full.answer(i, answer) / n;
            }
        }
        if (classes) {
            int majority = Arrays.stream(votes).max().orElse(0);
            return new SliceAgreement((double) same / n, same - majority >= LEAST_SKILL * (n - majority), error);
        }
        double variance = 0;
        for (int i = 0; i < full.size(); i++) {
            variance += Math.pow(full.answer(i, answer) - mean, 2) / n;
        }
        double share = variance > 0 ? Math.max(0, 1 - error / variance) : 1;
        return new SliceAgreement(share, share >= LEAST_SKILL, error);
    }
}
