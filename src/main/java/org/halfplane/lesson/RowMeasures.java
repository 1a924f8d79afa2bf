package org.halfplane.lesson;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.RegressionErrors;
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

/** The measures that take a pass over the rows. */
record RowMeasures(Problem problem, Model model) {
    /** A node's output this near either end has next to no slope. */
    private static final double SATURATION_MARGIN = 0.001;

    /** A reading of the linear model that the score cards show. A model from another table has none. */
    MeasureValue linear(Function<RowMeasures, MeasureValue> read) {
        return new ScoredModel(problem, model, true)
                .linear()
                .map(linear -> read.apply(new RowMeasures(linear.problem(), linear.model())))
                .orElse(MeasureValue.NONE);
    }

    MeasureValue correct(int[] rows) {
        return scores(rows).all().stream()
                .filter(score -> score.key().equals(ClassScores.CORRECT))
                .map(score -> MeasureValue.share(score.value()))
                .findFirst()
                .orElse(MeasureValue.NONE);
    }

    MeasureValue loss(int[] rows) {
        Scores scores = scores(rows);
        return scores instanceof ClassScores ? MeasureValue.fixed(scores.loss(), 3) : MeasureValue.of(scores.loss(), 3);
    }

    /** The mean over the targets. */
    MeasureValue r2(int[] rows) {
        return scores(rows) instanceof NumberScores numbers
                ? MeasureValue.fixed(
                        numbers.errors().stream()
                                .mapToDouble(RegressionErrors::r2)
                                .average()
                                .orElseThrow(),
                        3)
                : MeasureValue.NONE;
    }

    /** The share of rows, or of those that really are signal, that are given the first class. */
    MeasureValue calledSignal(boolean ofSignal) {
        if (model.target() instanceof Target.Numbers) {
            return MeasureValue.NONE;
        }
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        return share(IntStream.range(0, answers.size())
                .filter(i -> !ofSignal || problem.truth().classOf(answers.rows()[i]) == 0)
                .mapToDouble(i -> answers.chosen(i) == 0 ? 1 : 0));
    }

    MeasureValue highestOutput() {
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        return MeasureValue.fixed(
                IntStream.range(0, answers.size())
                        .mapToDouble(i -> answers.answer(i, 0))
                        .max()
                        .orElse(Double.NaN),
                3);
    }

    MeasureValue saturated() {
        Activation activation = model.network().activation();
        return share(IntStream.range(0, model.network().hidden())
                .boxed()
                .flatMapToDouble(this::sums)
                .map(activation::apply)
                .map(r -> Math.min(Math.abs(1 - r), Math.abs(r - activation.off())) < SATURATION_MARGIN ? 1 : 0));
    }

    MeasureValue firstNodeIs(boolean on) {
        return share(sums(0).map(sum -> (sum > 0) == on ? 1 : 0));
    }

    /** In the table's units, from where H1 is 10% on to where it is 90% on. */
    MeasureValue bandWidth() {
        Activation activation = model.network().activation();
        double slope = HalfPlane.of(model, 0).terms().stream()
                .mapToDouble(HalfPlane.Term::weight)
                .reduce(0, Math::hypot);
        return activation.isLogistic()
                ? MeasureValue.of(2 * Math.log(9) / (1 - activation.off()) / slope, 2)
                : MeasureValue.NONE;
    }

    /** Of the training loss in H1's first weight, by nudging it: a witness that owes nothing to backpropagation. */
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
