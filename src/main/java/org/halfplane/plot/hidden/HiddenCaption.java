package org.halfplane.plot.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.halfplane.model.GroundTruth;
import org.halfplane.model.NumericVariable;
import org.halfplane.text.Formats;
import org.hipparchus.stat.StatUtils;

/** Writes the caption that says what a hidden space shows and what it leaves out. */
record HiddenCaption(HiddenSpace space) {
    String text() {
        List<String> sentences = new ArrayList<>();
        if (!space.hasNodes()) {
            sentences.add("With no hidden nodes nothing is reshaped: the output reads the scaled inputs.");
        }
        List<String> names = space.names();
        List<String> absent = IntStream.range(0, names.size())
                .filter(node -> !space.nodes().contains(node))
                .filter(node -> !space.hasNodes()
                        || !space.model.network().nodes().get(node).muted())
                .mapToObj(names::get)
                .toList();
        if (absent.isEmpty()) {
            sentences.add(describeFullView());
        } else {
            String held = absent.size() == 1
                    ? " is not shown, and is held at its mean"
                    : " are not shown, and are held at their means";
            sentences.add(Formats.list(absent, 3) + held + ", so this is a slice. " + describeSlice());
        }
        if (space.sums.size() == 2 && space.sums.get(0).inCube().isEmpty()) {
            sentences.add("The boundary misses this picture, so all of it has one answer.");
        }
        if (space.hasCorners()) {
            sentences.add("Rows that meet at a corner are fanned out.");
        }
        int used =
                space.problem.split().training().length + space.problem.split().heldOut().length;
        if (space.size() < (used > 0 ? used : space.problem.table().rows())) {
            sentences.add("A sample of " + Formats.count(space.size(), "row") + " is drawn.");
        }
        long outside = count(i -> Arrays.stream(space.point(i)).anyMatch(at -> at < 0 || at > 1));
        if (outside > 0) {
            sentences.add("Drawn at the edge: " + Formats.count(outside, "outlier") + ".");
        }
        return String.join(" ", sentences);
    }

    private String describeFullView() {
        NumericVariable target = space.target;
        int axes = space.nodes().size();
        if (target != null) {
            String levels = ", so its levels are parallel " + (axes == 2 ? "lines." : "planes.");
            return "Here the prediction of " + target.name() + " is one weighted sum"
                    + (axes == 1 ? ": a straight line." : levels);
        }
        long known = count(i -> space.trueClass(i) != GroundTruth.UNKNOWN);
        long right = count(i -> space.trueClass(i) == space.classAt(space.point(i)));
        String cut = axes == 3 ? "flat plane" : "straight line";
        String drawn = space.sums.size() == 2
                ? "The output node is one " + cut + " here."
                : "A " + cut + " parts each pair of classes here.";
        String share = Formats.percent(right / (double) known);
        return known == 0 ? drawn : drawn + " " + share + " of all rows lie on their own class’s side.";
    }

    private String describeSlice() {
        if (space.target == null) {
            long same = count(i -> space.outputs.chosen()[i] == space.classAt(space.point(i)));
            return "It gives the network’s answer on " + Formats.percent(same / (double) space.size()) + " of rows.";
        }
        double[] sums = space.outputs.sums(space.answer);
        double variance = StatUtils.populationVariance(sums);
        Arrays.setAll(sums, i -> sums[i] - space.sums.get(0).at(space.point(i)));
        double share = variance > 0 ? Math.max(0, 1 - StatUtils.populationVariance(sums) / variance) : 1;
        return "It shows " + Formats.percent(share) + " of the variance of the prediction.";
    }

    private long count(IntPredicate test) {
        return IntStream.range(0, space.size()).filter(test).count();
    }
}
