package org.halfplane.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.data.Words;
import org.halfplane.model.Encoded;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.Target;
import org.jspecify.annotations.Nullable;

/**
 * One output read as logic: the simplest statement about which nodes are on that says when the network gives it.
 *
 * @param subject a class, or a numeric target's being above the mean of its predictions
 * @param closest the best short form, whether or not it fits; empty if there is none
 * @param agreement the share of rows on which that form and the network agree; NaN if there is none
 * @param sample how many rows that share is of, if they are only a sample; otherwise 0
 */
public record Rule(String subject, Verdict verdict, String closest, double agreement, int sample) {
    private static final int MOST_ROWS = 5_000;
    private static final int FEWEST_ROWS = 500;

    /** Multiply-adds for the sample's pass through the network: a few milliseconds' worth. */
    private static final int WORK = 10_000_000;

    private static final double LEAST_AGREEMENT = 0.9;

    /** A fit makes at most this share of the errors of always giving the commoner answer. */
    private static final double MOST_OF_GUESS = 1 / 3.0;

    public enum Verdict {
        FITS,
        NONE_FITS,
        ALWAYS,
        NEVER,
        NO_NODES
    }

    /**
     * A rule for the signal of two classes, for each of more, or for each numeric target; one in all with no hidden
     * nodes. Of very many rows it reads a fixed sample, so that it can follow a drag.
     */
    public static List<Rule> of(Model model, Encoded encoded, int[] rows) {
        return read(model, encoded, rows, false);
    }

    /** The same forms, with their agreement counted on every row. */
    public static List<Rule> onEveryRow(Model model, Encoded encoded, int[] rows) {
        return read(model, encoded, rows, true);
    }

    public boolean fits() {
        return verdict == Verdict.FITS;
    }

    /** "signal = H1 AND H2 AND H3". */
    public String headline() {
        return switch (verdict) {
            case FITS -> subject + " = " + closest;
            case NONE_FITS -> "No short rule fits " + subject;
            case ALWAYS -> "Always " + subject;
            case NEVER -> "Never " + subject;
            case NO_NODES -> "No hidden nodes, so no rule";
        };
    }

    /** "agrees with the network on 99.6% of rows". */
    public String detail() {
        String rows = sample > 0 ? Words.count(sample) + " sampled rows" : "rows";
        String share = Words.percent(agreement) + " of " + rows;
        return switch (verdict) {
            case FITS -> "agrees with the network on " + share;
            case NONE_FITS ->
                closest.isEmpty()
                        ? "which nodes are on does not tell the network’s answers apart"
                        : "the closest, " + closest + ", agrees with the network on " + share
                                + (agreement >= LEAST_AGREEMENT ? ", little better than a constant answer" : "");
            case ALWAYS -> "the network gives this answer on all " + rows;
            case NEVER -> "true of the network on all " + rows;
            case NO_NODES -> "the output is one weighted sum of the inputs";
        };
    }

    private static List<Rule> read(Model model, Encoded encoded, int[] rows, boolean everyRow) {
        if (model.network().hidden() == 0) {
            return List.of(new Rule(model.target().names().get(0), Verdict.NO_NODES, "", Double.NaN, 0));
        }
        int size = Math.max(
                FEWEST_ROWS, Math.min(MOST_ROWS, WORK / model.network().shape().size()));
        RuleRows sample = new RuleRows(model, encoded, sample(rows, size));
        List<Tally> tallies = new ArrayList<>();
        for (int output = 0; output < model.target().outputs(); output++) {
            tallies.add(new Tally(model, output, sample));
        }
        if (everyRow) {
            for (int from = 0; from < rows.length; from += MOST_ROWS) {
                int[] some = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + MOST_ROWS));
                RuleRows chunk = new RuleRows(model, encoded, some);
                tallies.forEach(tally -> tally.add(chunk));
            }
        } else {
            tallies.forEach(tally -> tally.add(sample));
        }
        return tallies.stream().map(tally -> tally.rule(rows.length)).toList();
    }

    /** One row at random from each stretch, since a fixed stride could keep in step with a repeating table. */
    private static int[] sample(int[] rows, int size) {
        SplittableRandom random = new SplittableRandom(rows.length);
        long all = rows.length;
        return all <= size
                ? rows
                : IntStream.range(0, size)
                        .map(i -> rows[(int) random.nextLong(i * all / size, (i + 1) * all / size)])
                        .toArray();
    }

    /** One output's form, and how it has fared on the rows so far. */
    private static final class Tally {
        private final int output;
        private final String subject;

        /** What a numeric answer must be above; NaN for a class. */
        private final double level;

        private final @Nullable RuleForm form;
        private int rows;
        private int positives;
        private int errors;

        Tally(Model model, int output, RuleRows sample) {
            this.output = output;
            String name = model.target().names().get(output);
            if (model.target() instanceof Target.Numbers numbers) {
                var answers = IntStream.range(0, sample.size())
                        .mapToDouble(i -> sample.predictions().answer(i, output))
                        .summaryStatistics();
                // Rounding can put the mean of equal answers just below them.
                level = Math.max(answers.getMin(), answers.getAverage());
                subject = name + " above " + numbers.quantities().get(output).describe(level);
            } else {
                level = Double.NaN;
                subject = name;
            }
            form = RuleSearch.of(sample, truth(sample), model.formula(), output);
        }

        private long[] truth(RuleRows some) {
            Predictions answers = some.predictions();
            return some.where(
                    i -> Double.isNaN(level) ? answers.chosen(i) == output : answers.answer(i, output) > level);
        }

        void add(RuleRows some) {
            long[] truth = truth(some);
            rows += some.size();
            positives += RuleRows.count(truth);
            errors += form == null ? 0 : some.errors(form, truth);
        }

        Rule rule(int all) {
            int sampled = rows < all ? rows : 0;
            int guess = Math.min(positives, rows - positives);
            if (form == null) {
                Verdict verdict = guess > 0 ? Verdict.NONE_FITS : positives > 0 ? Verdict.ALWAYS : Verdict.NEVER;
                return new Rule(subject, verdict, "", Double.NaN, sampled);
            }
            double agreement = (rows - errors) / (double) rows;
            boolean fits = agreement >= LEAST_AGREEMENT && errors <= MOST_OF_GUESS * guess;
            return new Rule(subject, fits ? Verdict.FITS : Verdict.NONE_FITS, form.text(), agreement, sampled);
        }
    }
}
