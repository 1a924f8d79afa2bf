package org.halfplane.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;

/** The two inputs whose slice stays closest to the full model. */
public record BestAxes(int x, int y) {
    /** Only pairs of the inputs that matter most are tried, so the work grows with the inputs and not their square. */
    private static final int SHORTLIST = 6;

    /** Numbers are preferred to categories, on whose axis a node has no line. */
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
        double[] sway = influence(model, encoded, rows, point, answer);
        List<Integer> best = candidates.stream()
                .sorted(Comparator.comparingDouble(i -> -sway[i]))
                .limit(SHORTLIST)
                .sorted()
                .toList();
        BestAxes pair = new BestAxes(best.get(0), best.get(1));
        double least = Double.POSITIVE_INFINITY;
        for (int a = 0; a < best.size(); a++) {
            for (int b = a + 1; b < best.size(); b++) {
                double error = SliceAgreement.of(
                                new Slice(model, best.get(a), best.get(b), point), encoded, full, answer)
                        .error();
                if (error < least) {
                    least = error;
                    pair = new BestAxes(best.get(a), best.get(b));
                }
            }
        }
        return pair;
    }

    /** For each input, how far its distance from the slice moves the nodes' outputs, weighed by their output weights. */
    private static double[] influence(Model model, EncodedTable encoded, int[] rows, double[] point, int answer) {
        var formula = model.formula();
        boolean hidden = formula.hidden().nodes() > 0;
        var first = formula.first();
        double[] heard = new double[first.nodes()];
        for (int j = 0; j < heard.length; j++) {
            for (int k = 0; k < formula.output().nodes(); k++) {
                if (k == answer || model.target() instanceof Target.Classes) {
                    heard[j] += hidden ? Math.abs(formula.output().weight(k, j)) : j == k ? 1 : 0;
                }
            }
        }
        double[] held = model.encoding().encode(point);
        double[] x = new double[held.length];
        double[] sway = new double[point.length];
        for (int r = 0; r < Math.min(rows.length, 100); r++) {
            encoded.features(rows[r], x);
            for (int j = 0; j < heard.length; j++) {
                double q = first.sum(j, x);
                double now = hidden ? formula.activation().apply(q) : q;
                for (int i = 0, f = 0; i < sway.length; i++) {
                    double moved = q;
                    for (int end = f + model.encoding().inputs().get(i).width(); f < end; f++) {
                        moved += first.weight(j, f) * (held[f] - x[f]);
                    }
                    sway[i] +=
                            heard[j] * Math.abs((hidden ? formula.activation().apply(moved) : moved) - now);
                }
            }
        }
        return sway;
    }
}
