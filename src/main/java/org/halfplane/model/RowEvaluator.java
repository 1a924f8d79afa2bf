package org.halfplane.model;

/**
 * Works a formula out for one row after another, and keeps each stage of the last one. The arrays are reused, so each
 * thread needs an evaluator of its own.
 */
public final class RowEvaluator {
    private final Formula formula;
    private final double[] features;
    private final double[] hidden;
    private final double[] answers;

    public RowEvaluator(Formula formula) {
        this.formula = formula;
        features = new double[formula.hidden().inputs()];
        hidden = new double[formula.hidden().nodes()];
        answers = new double[formula.answers()];
    }

    /** {@code table} is seen through the formula's encoding. */
    public RowEvaluator onRow(EncodedTable table, int row) {
        table.features(row, features);
        return evaluate();
    }

    /** On one value for each input. */
    public RowEvaluator onValues(double... values) {
        System.arraycopy(formula.encoding().encode(values), 0, features, 0, features.length);
        return evaluate();
    }

    private RowEvaluator evaluate() {
        double[] sums = hidden.length > 0 ? hidden : answers;
        formula.first().sums(features, sums);
        formula.finish(sums, answers);
        return this;
    }

    public double[] features() {
        return features;
    }

    /** Each hidden node's output. */
    public double[] hidden() {
        return hidden;
    }

    public double[] answers() {
        return answers;
    }

    /** The predicted class. */
    public int chosen() {
        return formula.choose(answers);
    }
}
