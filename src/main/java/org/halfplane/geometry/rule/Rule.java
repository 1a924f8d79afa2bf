package org.halfplane.geometry.rule;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.RowSampler;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Model;
import org.halfplane.text.Formats;

/**
 * A short logical statement about which nodes are on, which says when the network gives one answer.
 *
 * @param subject the answer: a class, or that a numeric target is above the mean of its predictions
 * @param closest the best short statement, even if it fits badly; empty if there is none
 * @param agreement the share of rows on which that statement and the network agree; NaN if there is none
 * @param sampledRows how many rows the agreement was counted on, or 0 if it was counted on all
 */
public record Rule(String subject, Verdict verdict, String closest, double agreement, int sampledRows) {
    private static final int MOST_ROWS = 5_000;
    private static final int FEWEST_ROWS = 500;

    /** The multiply-adds allowed for running the network on the sample, which take a few milliseconds. */
    private static final int WORK_BUDGET = 10_000_000;

    static final double LEAST_AGREEMENT = 0.9;

    public enum Verdict {
        FITS,
        NONE_FITS,
        ALWAYS,
        NEVER,
        NO_NODES
    }

    /**
     * Finds a rule for each output, or one {@code NO_NODES} rule if there are no hidden nodes. With many rows it uses a
     * fixed sample, which is fast enough to update while a line is dragged.
     */
    public static List<Rule> of(Model model, EncodedTable encoded, int[] rows) {
        return read(model, encoded, rows, false);
    }

    /** The same rules as {@link #of}, with their agreement counted on every row. */
    public static List<Rule> onEveryRow(Model model, EncodedTable encoded, int[] rows) {
        return read(model, encoded, rows, true);
    }

    public boolean fits() {
        return verdict == Verdict.FITS;
    }

    /** The rule in a line, such as "signal = H1 AND H2 AND H3". */
    public String headline() {
        return switch (verdict) {
            case FITS -> subject + " = " + closest;
            case NONE_FITS -> "No short rule fits " + subject;
            case ALWAYS -> "Always " + subject;
            case NEVER -> "Never " + subject;
            case NO_NODES -> "No hidden nodes, so no rule";
        };
    }

    /** How well it fits, such as "agrees with the network on 99.6% of rows". */
    public String detail() {
        String rows = sampledRows > 0 ? Formats.count(sampledRows) + " sampled rows" : "rows";
        String share = Formats.percent(agreement) + " of " + rows;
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

    private static List<Rule> read(Model model, EncodedTable encoded, int[] rows, boolean everyRow) {
        if (model.network().hidden() == 0) {
            return List.of(new Rule(model.target().names().get(0), Verdict.NO_NODES, "", Double.NaN, 0));
        }
        int affordable = WORK_BUDGET / model.network().shape().size();
        int size = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, affordable));
        int[] positions = RowSampler.positions(rows.length, size, new SplittableRandom(rows.length));
        RuleRows sample = RuleRows.of(
                model, encoded, Arrays.stream(positions).map(at -> rows[at]).toArray());
        List<RuleTally> tallies = IntStream.range(0, model.target().outputs())
                .mapToObj(output -> new RuleTally(model, output, sample))
                .toList();
        if (everyRow) {
            // Columns are read much faster in table order, and the order does not affect the counts.
            int[] ordered = Arrays.stream(rows).sorted().toArray();
            WorkerPool.run((rows.length + MOST_ROWS - 1) / MOST_ROWS, (chunk, worker) -> {
                int[] some =
                        Arrays.copyOfRange(ordered, chunk * MOST_ROWS, Math.min(rows.length, (chunk + 1) * MOST_ROWS));
                RuleRows counted = RuleRows.of(model, encoded, some);
                tallies.forEach(tally -> tally.add(counted));
            });
        } else {
            tallies.forEach(tally -> tally.add(sample));
        }
        return tallies.stream().map(tally -> tally.rule(rows.length)).toList();
    }
}
