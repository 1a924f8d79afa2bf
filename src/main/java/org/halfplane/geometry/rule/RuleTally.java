package org.halfplane.geometry.rule;

import java.util.stream.IntStream;
import org.halfplane.geometry.rule.Rule.Verdict;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** Finds one output's rule on a sample, then counts its errors as rows are added from any thread. */
final class RuleTally {
    /** A rule fits only if it makes at most this share of the errors of always giving the commoner answer. */
    private static final double MOST_RELATIVE_ERRORS = 1 / 3.0;

    private final int output;
    private final String subject;

    /** A numeric prediction counts as true above this value. NaN for a class. */
    private final double threshold;

    private final @Nullable RuleForm form;
    private int rows;
    private int positives;
    private int errors;

    RuleTally(Model model, int output, RuleRows sample) {
        this.output = output;
        String name = model.target().names().get(output);
        if (model.target() instanceof Target.Numbers numbers) {
            var answers = IntStream.range(0, sample.size())
                    .mapToDouble(i -> sample.predictions().answer(i, output))
                    .summaryStatistics();
            // Rounding can put the mean of equal predictions just below them, so use at least their minimum.
            threshold = Math.max(answers.getMin(), answers.getAverage());
            if (sample.size() > 0 && !Double.isFinite(threshold)) {
                throw new BadInput(
                        "The model’s predictions of " + Formats.quoted(name)
                                + " are too large to compute on this table. Check the units of its inputs, or any weight that was set by hand.");
            }
            subject = name + " above " + numbers.variables().get(output).describe(threshold);
        } else {
            threshold = Double.NaN;
            subject = name;
        }
        form = RuleSearch.of(sample, truth(sample), model.formula(), output);
    }

    private long[] truth(RuleRows some) {
        Predictions answers = some.predictions();
        return some.where(
                i -> Double.isNaN(threshold) ? answers.chosen(i) == output : answers.answer(i, output) > threshold);
    }

    synchronized void add(RuleRows some) {
        long[] truth = truth(some);
        rows += some.size();
        positives += RuleRows.count(truth);
        errors += form == null ? 0 : some.errors(form, truth);
    }

    synchronized Rule rule(int all) {
        int sampled = rows < all ? rows : 0;
        int guess = Math.min(positives, rows - positives);
        if (form == null) {
            Verdict verdict = guess > 0 ? Verdict.NONE_FITS : positives > 0 ? Verdict.ALWAYS : Verdict.NEVER;
            return new Rule(subject, verdict, "", Double.NaN, sampled);
        }
        double agreement = (rows - errors) / (double) rows;
        boolean fits = agreement >= Rule.LEAST_AGREEMENT && errors <= MOST_RELATIVE_ERRORS * guess;
        return new Rule(subject, fits ? Verdict.FITS : Verdict.NONE_FITS, form.text(), agreement, sampled);
    }
}
