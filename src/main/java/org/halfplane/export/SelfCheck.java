package org.halfplane.export;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** A synthetic row and Halfplane's answers for it. Exported code includes a few, to test itself. */
public record SelfCheck(List<String> cells, List<Double> answers) {
    private static final int ROWS = 4;

    /** The fractional parts of its multiples spread evenly from 0 to 1, and are never round numbers. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** Two ordinary rows, one whose first cell is a detection limit, and one whose first cell is missing. */
    public static List<SelfCheck> of(Formula formula) {
        return IntStream.range(0, ROWS).mapToObj(row -> invent(formula, row)).toList();
    }

    private static SelfCheck invent(Formula formula, int row) {
        List<Input> inputs = formula.encoding().inputs();
        List<String> cells = new ArrayList<>();
        double[] values = new double[inputs.size()];
        for (int i = 0; i < values.length; i++) {
            Input input = inputs.get(i);
            double share = (1 + row + i * ROWS) * GOLDEN_RATIO % 1;
            if (row == ROWS - 1 && i == 0) {
                cells.add("");
                values[i] = Double.NaN;
            } else if (!input.isCategory()) {
                double written = valueInRange(input, share);
                boolean below = row == ROWS - 2 && i == 0;
                cells.add((below ? "<" : "") + Formats.exact(written));
                values[i] = input.rule().apply(written, below ? LimitSign.BELOW : LimitSign.NONE);
            } else {
                int label = (int) (share * input.width());
                cells.add(input.labels().get(label));
                values[i] = label;
            }
        }
        return new SelfCheck(
                cells, Arrays.stream(formula.answer(values)).boxed().toList());
    }

    private static double valueInRange(Input input, double share) {
        double range = input.max() - input.min();
        int digits = Formats.digitsToResolve(Math.max(-input.min(), input.max()), range, 6);
        BigDecimal value = new BigDecimal(input.min() + share * range);
        return value.round(new MathContext(digits)).doubleValue();
    }
}
