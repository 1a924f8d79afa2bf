package org.halfplane.lesson;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.Errors;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.Scores;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.geometry.Rule;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.plot.region.Sample;
import org.halfplane.train.Problem;
import org.halfplane.workflow.Scored;

/** The measures that take a pass over the rows. */
record Gauges(Problem problem, Model model) {
    /** A node's output this near either end has next to no slope. */
    private static final double FLAT = 0.001;

    /** A reading of the linear model that the score cards show. A model from another table has none. */
    Reading linear(Function<Gauges, Reading> read) {
        return new Scored(problem, model, true)
                .linear()
                .map(linear -> read.apply(new Gauges(linear.problem(), linear.model())))
                .orElse(Reading.NONE);
    }

    Reading correct(int[] rows) {
        return scores(rows).all().stream()
                .filter(score -> score.key().equals(ClassScores.CORRECT))
                .map(score -> Reading.share(score.value()))
                .findFirst()
                .orElse(Reading.NONE);
    }

    Reading loss(int[] rows) {
        Scores scores = scores(rows);
        return scores instanceof ClassScores ? Reading.fixed(scores.loss(), 3) : Reading.of(scores.loss(), 3);
    }

    /** The mean over the targets. */
    Reading r2(int[] rows) {
        return scores(rows) instanceof NumberScores numbers
                ? Reading.fixed(
                        numbers.errors().stream()
                                .mapToDouble(Errors::r2)
                                .average()
                                .orElseThrow(),
                        3)
                : Reading.NONE;
    }

    /** The share of rows, or of those that really are signal, that are given the first class. */
    Reading calledSignal(boolean ofSignal) {
        if (model.target() instanceof Target.Numbers) {
            return Reading.NONE;
        }
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        return share(IntStream.range(0, answers.size())
                .filter(i -> !ofSignal || problem.truth().classOf(answers.rows()[i]) == 0)
                .mapToDouble(i -> answers.chosen(i) == 0 ? 1 : 0));
    }

    Reading peak() {
        Predictions answers = new Predictions(model, problem.encoded(), rows());
        return Reading.fixed(
                IntStream.range(0, answers.size())
                        .mapToDouble(i -> answers.answer(i, 0))
                        .max()
                        .orElse(Double.NaN),
                3);
    }

    Reading saturated() {
        Activation activation = model.network().activation();
        return share(IntStream.range(0, model.network().hidden())
                .boxed()
                .flatMapToDouble(this::sums)
                .map(activation::apply)
                .map(r -> Math.min(Math.abs(1 - r), Math.abs(r - activation.off())) < FLAT ? 1 : 0));
    }

    Reading firstNodeIs(boolean on) {
        return share(sums(0).map(sum -> (sum > 0) == on ? 1 : 0));
    }

    /** In the table's units, from where H1 is 10% on to where it is 90% on. */
    Reading band() {
        Activation activation = model.network().activation();
        double slope = HalfPlane.of(model, 0).terms().stream()
                .mapToDouble(HalfPlane.Term::weight)
                .reduce(0, Math::hypot);
        return activation.hasSteepness()
                ? Reading.of(2 * Math.log(9) / (1 - activation.off()) / slope, 2)
                : Reading.NONE;
    }

    /** Of the training loss in H1's first weight, by nudging it: a witness that owes nothing to backpropagation. */
    double slope() {
        double nudge = 1e-5;
        return (nudged(nudge) - nudged(-nudge)) / (2 * nudge);
    }

    Rule rule() {
        return Rule.of(model, problem.encoded(), rows()).get(0);
    }

    private double nudged(double by) {
        double[] weights = model.network().weights();
        weights[0] += by;
        Model other = model.edit(model.network().withWeights(weights));
        return new Gauges(problem, other).loss(problem.split().training()).number();
    }

    private DoubleStream sums(int node) {
        Formula.Layer hidden = model.formula().hidden();
        double[] x = new double[hidden.inputs()];
        return Arrays.stream(rows()).mapToDouble(row -> {
            problem.encoded().features(row, x);
            return hidden.sum(node, x);
        });
    }

    private static Reading share(DoubleStream onesAndZeros) {
        return Reading.share(onesAndZeros.average().orElse(Double.NaN));
    }

    private Scores scores(int[] rows) {
        return Scores.of(model, problem.encoded(), problem.truth(), rows);
    }

    private int[] rows() {
        return Sample.of(problem, Sample.MOST_POINTS);
    }
}
