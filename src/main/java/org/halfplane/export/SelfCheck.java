package org.halfplane.export;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.CategoryVariable;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.NumericVariable;
import org.halfplane.text.Formats;
import org.halfplane.text.LimitSign;

/** An invented row and the product's answers for it, by which an export checks itself. */
public record SelfCheck(List<String> cells, List<Double> answers) {
    private static final int ROWS = 4;

    /** Multiples of it spread evenly over a range, and land on no round value. */
    private static final double GOLDEN = 0.6180339887498949;

    /** Two plain rows, one that opens with a detection limit, and one that opens with a missing cell. */
    public static List<SelfCheck> of(Formula formula) {
        return IntStream.range(0, ROWS).mapToObj(row -> invent(formula, row)).toList();
    }

    private static SelfCheck invent(Formula formula, int row) {
        List<Input> inputs = formula.encoding().inputs();
        List<String> cells = new ArrayList<>();
        double[] values = new double[inputs.size()];
        for (int i = 0; i < values.length; i++) {
            double share = (1 + row + i * ROWS) * GOLDEN % 1;
            if (row == ROWS - 1 && i == 0) {
                cells.add("");
                values[i] = Double.NaN;
            } else if (inputs.get(i) instanceof NumericVariable quantity) {
                double written = within(quantity, share);
                boolean below = row == ROWS - 2 && i == 0;
                cells.add((below ? "<" : "") + Formats.exact(written));
                values[i] = quantity.rule().apply(written, below ? LimitSign.BELOW : LimitSign.NONE);
            } else if (inputs.get(i) instanceof CategoryVariable category) {
                int label = (int) (share * category.width());
                cells.add(category.labels().get(label));
                values[i] = label;
            }
        }
        return new SelfCheck(
                cells, Arrays.stream(formula.answer(values)).boxed().toList());
    }

    private static double within(NumericVariable quantity, double share) {
        double range = quantity.max() - quantity.min();
        int digits = 6 + (int) Math.log10(Math.max(-quantity.min(), quantity.max()) / range);
        return new BigDecimal(quantity.min() + share * range)
                .round(new MathContext(digits))
                .doubleValue();
    }
}
