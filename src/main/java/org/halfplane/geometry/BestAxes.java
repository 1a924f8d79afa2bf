package org.halfplane.geometry;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;

/** The two inputs whose slice stays closest to the full model. */
public record BestAxes(int x, int y) {
    /** Only pairs among this many of the most influential inputs are tried, to avoid quadratic work. */
    private static final int SHORTLIST = 6;

    /** Prefers numeric inputs, because a node has no line on a category's axis. */
    public static BestAxes of(Model model, EncodedTable encoded, int[] rows, double[] point, int answer) {
        Encoding encoding = model.encoding();
        List<Integer> all = IntStream.range(0, point.length).boxed().toList();
        List<Integer> numbers =
                all.stream().filter(i -> !encoding.inputs().get(i).isCategory()).toList();
        List<Integer> candidates = numbers.size() >= 2 ? numbers : all;
        if (candidates.size() <= 2) {
            return new BestAxes(candidates.get(0), candidates.size() == 2 ? candidates.get(1) : Slice.NO_INPUT);
        }
        Predictions full = new Predictions(model, encoded, rows);
        double[] influence = influence(model, encoded, rows, point, answer);
        Stream<Integer> ranked = ScoreOrder.descending(influence).filter(Set.copyOf(candidates)::contains);
        List<Integer> best = ranked.limit(SHORTLIST).sorted().toList();
        BestAxes pair = new BestAxes(best.get(0), best.get(1));
        double least = Double.POSITIVE_INFINITY;
        for (int a = 0; a < best.size(); a++) {
            for (int b = a + 1; b < best.size(); b++) {
                Slice slice = new Slice(model, best.get(a), best.get(b), point);
                double error = SliceAgreement.of(slice, encoded, full, answer).error();
                if (error < least) {
                    least = error;
                    pair = new BestAxes(best.get(a), best.get(b));
                }
            }
        }
        return pair;
    }

    /** For each input: how much holding it at the slice's value changes the nodes' outputs, times their weights. */
    private static double[] influence(Model model, EncodedTable encoded, int[] rows, double[] point, int answer) {
        Formula formula = model.formula();
        boolean hidden = formula.hidden().nodes() > 0;
        Formula.Layer first = formula.first();
        double[] outputWeights = new double[first.nodes()];
        for (int j = 0; j < outputWeights.length; j++) {
            for (int k = 0; k < formula.output().nodes(); k++) {
                if (k == answer || model.classifies()) {
                    outputWeights[j] += hidden ? Math.abs(formula.output().weight(k, j)) : j == k ? 1 : 0;
                }
            }
        }
        double[] held = model.encoding().encode(point);
        double[] x = new double[held.length];
        double[] influence = new double[point.length];
        for (int r = 0; r < Math.min(rows.length, 100); r++) {
            encoded.features(rows[r], x);
            for (int j = 0; j < outputWeights.length; j++) {
                double q = first.sum(j, x);
                double now = hidden ? formula.activation().apply(q) : q;
                for (int i = 0, f = 0; i < influence.length; i++) {
                    double moved = q;
                    for (int end = f + model.inputs().get(i).width(); f < end; f++) {
                        moved += first.weight(j, f) * (held[f] - x[f]);
                    }
                    influence[i] += outputWeights[j]
                            * Math.abs((hidden ? formula.activation().apply(moved) : moved) - now);
                }
            }
        }
        return influence;
    }
}
