package org.halfplane.lesson;

import static org.halfplane.lesson.MeasureValue.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.Scores;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;
import org.halfplane.workflow.results.ScoredModel;

/** Computes the measures that need a pass over the table's rows. */
record RowMeasures(Problem problem, Model model) {
    /** A node counts as saturated if its output is this close to either end of its range. */
    private static final double SATURATION_MARGIN = 0.001;

    /** Takes a measure of the linear baseline. A model that was trained on another table has no baseline. */
    MeasureValue linear(Function<RowMeasures, MeasureValue> read) {
        ScoredModel linear = new ScoredModel(problem, model, true).linear().orElse(null);
        return linear == null ? NONE : read.apply(new RowMeasures(linear.problem(), linear.model()));
    }

    MeasureValue correct(int[] rows) {
        return scores(rows) instanceof ClassScores classes
                ? MeasureValue.share(classes.confusion().accuracy())
                : NONE;
    }

    MeasureValue loss(int[] rows) {
        Scores scores = scores(rows);
        return scores instanceof ClassScores ? MeasureValue.fixed(scores.loss(), 3) : MeasureValue.of(scores.loss(), 3);
    }

    /** The mean R² over the targets. */
    MeasureValue r2(int[] rows) {
        return scores(rows) instanceof NumberScores numbers ? MeasureValue.fixed(numbers.meanR2(), 3) : NONE;
    }

    /** The share of all rows, or of the true signal rows if {@code ofSignal}, that are predicted to be signal. */
    MeasureValue calledSignal(boolean ofSignal) {
        if (model.target() instanceof Target.Numbers) {
            return NONE;
        }
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        return share(IntStream.range(0, answers.size())
                .filter(i -> !ofSignal || problem.truth().classOf(answers.rows()[i]) == 0)
                .mapToDouble(i -> answers.chosen(i) == 0 ? 1 : 0));
    }

    MeasureValue highestOutput() {
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        DoubleStream outputs = IntStream.range(0, answers.size()).mapToDouble(i -> answers.answer(i, 0));
        return MeasureValue.fixed(outputs.max().orElse(Double.NaN), 3);
    }

    MeasureValue saturated() {
        Activation activation = model.network().activation();
        Stream<Integer> nodes = IntStream.range(0, model.network().hidden()).boxed();
        DoubleStream outputs = nodes.flatMapToDouble(this::sums).map(activation::apply);
        return share(outputs.map(r ->
                Math.min(Math.abs(1 - r), Math.abs(r - activation.off())) < SATURATION_MARGIN ? 1 : 0));
    }

    MeasureValue firstNodeIs(boolean on) {
        return share(sums(0).map(sum -> (sum > 0) == on ? 1 : 0));
    }

    /** The distance, in the table's units, from where H1 is 10% on to where it is 90% on. */
    MeasureValue bandWidth() {
        Activation activation = model.network().activation();
        List<HalfPlane.Term> terms = HalfPlane.of(model, 0).terms();
        double slope = terms.stream().mapToDouble(HalfPlane.Term::weight).reduce(0, Math::hypot);
        return activation.isLogistic() ? MeasureValue.of(2 * Math.log(9) / (1 - activation.off()) / slope, 2) : NONE;
    }

    /** ∂loss/∂w for H1's first weight, by central differences, as an independent check of backpropagation. */
    double slope() {
        double nudge = 1e-5;
        return (lossWithWeightMoved(nudge) - lossWithWeightMoved(-nudge)) / (2 * nudge);
    }

    Rule rule() {
        return Rule.of(model, problem.encoded(), rows()).get(0);
    }

    private double lossWithWeightMoved(double by) {
        double[] weights = model.network().weights();
        weights[0] += by;
        Model other = model.withEditedNetwork(model.network().withWeights(weights));
        return new RowMeasures(problem, other).loss(problem.split().training()).number();
    }

    private DoubleStream sums(int node) {
        Formula.Layer hidden = model.formula().hidden();
        double[] x = new double[hidden.inputs()];
        return Arrays.stream(rows()).mapToDouble(row -> {
            problem.encoded().features(row, x);
            return hidden.sum(node, x);
        });
    }

    private static MeasureValue share(DoubleStream onesAndZeros) {
        return MeasureValue.share(onesAndZeros.average().orElse(Double.NaN));
    }

    private Scores scores(int[] rows) {
        return Scores.of(model, problem.encoded(), problem.truth(), rows);
    }

    private int[] rows() {
        return RowSample.of(problem, RowSample.MOST_POINTS);
    }
}
