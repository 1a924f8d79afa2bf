package org.halfplane.model;

import java.util.Arrays;
import java.util.List;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.hipparchus.stat.descriptive.rank.Median;

/**
 * A numeric input or target, as the training rows showed it. The median and range are in the table's units.
 *
 * @param median what fills a missing input
 */
public record NumericVariable(
        String name, String unit, CellRule rule, Scale scale, double median, double min, double max) implements Input {
    /** Describes the column on these rows, at least two of which differ. */
    static NumericVariable fit(NumberColumn column, int[] rows, boolean log, Scaling scaling, boolean fenced) {
        double[] values = new double[rows.length];
        int count = 0;
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int row : rows) {
            double value = column.value(row);
            if (!Double.isNaN(value)) {
                values[count++] = value;
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
        }
        if (log && max <= 0) {
            throw new BadInput(Formats.quoted(column.name()) + " has no positive value, so it cannot be logged.");
        }
        double median = new Median().evaluate(values, 0, count);
        // Filled cells count, so that a standardised input has mean 0 and deviation 1 as the network sees it.
        Arrays.fill(values, count, values.length, median);
        Scale bare = Scale.unscaled(values, count, log);
        Arrays.setAll(values, i -> bare.straighten(values[i]));
        Fence fence = fenced ? Fence.around(values, count) : Fence.NONE;
        double low = fence.hold(bare.straighten(min));
        double width = fence.hold(bare.straighten(max)) - low;
        if (!(width > 1e-150 && width < 1e150)) {
            throw new BadInput("The values of " + Formats.quoted(column.name()) + " span " + Formats.number(width, 2)
                    + ", which is too " + (width < 1 ? "little" : "much") + " to compute with. Change its unit.");
        }
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            values[i] = fence.hold(values[i]) - low;
            sum += values[i];
        }
        double mean = sum / values.length;
        double squares = 0;
        for (double value : values) {
            squares += (value - mean) * (value - mean);
        }
        Scale scale = switch (scaling) {
            case STANDARD -> new Scale(log, bare.floor(), low + mean, Math.sqrt(squares / values.length), fence);
            case MINMAX -> new Scale(log, bare.floor(), low, width, fence);
            case NONE -> new Scale(log, bare.floor(), 0, 1, fence);
        };
        return new NumericVariable(
                column.name(),
                column.unit(),
                CellRule.forMoreOf(column),
                scale,
                median,
                scale.held(min),
                scale.held(max));
    }

    /** A column of any table, read by the model's rule. */
    NumberColumn read(Column column) {
        return rule.read(column);
    }

    /** The scaled value; NaN is filled. */
    public double encode(double value) {
        return scale.apply(Double.isNaN(value) ? median : value);
    }

    @Override
    public String featureName(int feature) {
        return scale.log() ? "ln(" + name + ")" : name;
    }

    @Override
    public List<ExpectedColumn> columns() {
        return List.of(new ExpectedColumn.Numbers(name, unit, rule, min, max));
    }

    @Override
    public List<String> labels() {
        return List.of();
    }

    @Override
    public double typical() {
        return median;
    }

    @Override
    public void encode(double value, double[] x, int at) {
        x[at] = encode(value);
    }

    @Override
    public String describe(double value) {
        return Formats.number(value, Formats.digitsToResolve(Math.max(-min, max), max - min, 3));
    }

    @Override
    public Cells cells(List<Column> given) {
        NumberColumn column = read(given.get(0));
        // Build the notes once, since a whole column may be missing and formatting a number costs more than scoring a
        // row.
        String filled = name + " is missing: filled with " + Formats.number(median, 14);
        String outside = name + " is outside the training range " + Formats.exact(min) + " to " + Formats.exact(max);
        String floored = name + " is not positive: taken as " + Formats.exact(scale.floor());
        return new Cells() {
            @Override
            public double value(int row) {
                return column.value(row);
            }

            @Override
            public String note(int row) {
                double value = column.value(row);
                if (Double.isNaN(value)) {
                    return filled;
                } else if (scale.fence().excludes(scale.straighten(value))) {
                    return name + " is outside the training range by far: taken as "
                            + Formats.number(scale.held(value), 6);
                } else if (value < min || value > max) {
                    return outside;
                }
                return scale.log() && value <= 0 ? floored : "";
            }
        };
    }
}
