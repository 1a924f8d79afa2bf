package org.halfplane.plot.hidden;

import java.util.Arrays;
import java.util.List;
import org.halfplane.geometry.ScoreOrder;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.RowEvaluator;
import org.halfplane.net.Loss;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;
import org.hipparchus.stat.StatUtils;

/**
 * The values that feed the output layer, on a sample of rows. Here a <em>node</em> is a hidden node or, in a model with
 * no hidden layer, a scaled input.
 *
 * @param values indexed by node, and then by position in {@code rows}
 * @param chosen the predicted class at each position
 */
record HiddenOutputs(Formula formula, int[] rows, double[][] values, int[] chosen) {
    private static final int MOST_ROWS = 20_000;
    private static final int FEWEST_ROWS = 300;

    /** The number of multiply-adds that fit in one frame, which limits the sample's size. */
    private static final int WORK_BUDGET = 5_000_000;

    static HiddenOutputs of(Problem problem, Model model) {
        Formula formula = model.formula();

        int[] rows =
                RowSample.of(problem, Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, WORK_BUDGET / model.workPerRow())));
        double[][] values = new double[formula.output().inputs()][rows.length];
        int[] chosen = new int[rows.length];
        RowEvaluator row = new RowEvaluator(formula);
        double[] read = formula.hidden().nodes() > 0 ? row.hidden() : row.features();
        for (int i = 0; i < rows.length; i++) {
            row.onRow(problem.encoded(), rows[i]);
            chosen[i] = model.classifies() ? row.chosen() : 0;
            for (int node = 0; node < values.length; node++) {
                values[node][i] = read[node];
            }
        }
        return new HiddenOutputs(formula, rows, values, chosen);
    }

    /** The {@code count} nodes that change the answer most over these rows, in ascending order of index. */
    List<Integer> strongestNodes(int count, int answer) {
        double[] influence = new double[values.length];
        Arrays.setAll(influence, j -> outputWeightSize(j, answer) * Math.sqrt(StatUtils.populationVariance(values[j])));
        return ScoreOrder.descending(influence).limit(count).sorted().toList();
    }

    /** With three or more classes, only the differences between the classes' weights affect the answer. */
    private double outputWeightSize(int node, int answer) {
        Formula.Layer output = formula.output();
        if (formula.target().loss() != Loss.SOFTMAX) {
            return Math.abs(output.weight(answer, node));
        }
        double[] weights = new double[output.nodes()];
        Arrays.setAll(weights, k -> output.weight(k, node));
        return StatUtils.max(weights) - StatUtils.min(weights);
    }

    /** An output node's weighted sum over all nodes, for each row of the sample. */
    double[] sums(int output) {
        double[] sums = new double[rows.length];
        Arrays.fill(sums, formula.output().threshold(output));
        for (int node = 0; node < values.length; node++) {
            double weight = formula.output().weight(output, node);
            for (int i = 0; i < sums.length; i++) {
                sums[i] += weight * values[node][i];
            }
        }
        return sums;
    }
}
