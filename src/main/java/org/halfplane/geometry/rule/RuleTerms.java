package org.halfplane.geometry.rule;

import static org.halfplane.geometry.rule.RuleRows.both;
import static org.halfplane.geometry.rule.RuleRows.count;
import static org.halfplane.geometry.rule.RuleRows.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.geometry.rule.RuleForm.Node;

/** Covers some rows with a short OR of ANDs: each AND is grown greedily, pruned, and grown again given the others. */
final class RuleTerms {
    private static final int MOST_TERMS = 6;
    private static final int STARTS = 4;

    private final RuleRows rows;
    private final List<Node> nodes;
    private final long[][] holds;
    private final double nodePenalty;

    /** {@code price} is how many rows a node must put right to be worth naming. */
    RuleTerms(RuleRows rows, List<Node> nodes, double nodePenalty) {
        this.rows = rows;
        this.nodes = nodes;
        this.nodePenalty = nodePenalty;
        holds = nodes.stream().map(node -> node.holds(rows)).toArray(long[][]::new);
    }

    /** The ANDs, which name at most {@link RuleSearch#LONGEST} nodes in all; none if no AND helps. */
    List<List<Node>> cover(long[] truth) {
        List<List<Integer>> terms = new ArrayList<>();
        for (int round = 0; round < MOST_TERMS; round++) {
            int before = terms.size();
            regrow(terms, List.of(), truth);
            if (terms.size() == before) {
                break;
            }
            for (int i = 0; before > 0 && i <= before; i++) {
                regrow(terms, terms.remove(0), truth);
            }
        }
        return terms.stream()
                .map(term -> term.stream().map(nodes::get).toList())
                .toList();
    }

    /** Adds the best AND for the rows that the others leave, if any is worth its length. */
    private void regrow(List<List<Integer>> others, List<Integer> old, long[] truth) {
        long[] uncovered = rows.complement(new long[rows.words()]);
        int room = RuleSearch.LONGEST;
        for (List<Integer> term : others) {
            uncovered = both(uncovered, not(within(term, uncovered)));
            room -= term.size();
        }
        long[] wanted = both(truth, uncovered);
        long[] unwanted = both(not(truth), uncovered);
        List<Integer> best = old.isEmpty() ? old : prune(old, wanted, unwanted);
        List<Integer> starts = room > 0 ? ranked(wanted, unwanted) : List.of();
        for (int start : starts.subList(0, Math.min(STARTS, starts.size()))) {
            List<Integer> term = prune(grow(start, wanted, unwanted, room), wanted, unwanted);
            best = netGain(term, wanted, unwanted) > netGain(best, wanted, unwanted) ? term : best;
        }
        if (netGain(best, wanted, unwanted) > 0) {
            others.add(best);
        }
    }

    private List<Integer> grow(int start, long[] wanted, long[] unwanted, int room) {
        List<Integer> term = new ArrayList<>(List.of(start));
        while (term.size() < room) {
            long[] wrong = within(term, unwanted);
            List<Integer> next = count(wrong) > nodePenalty ? ranked(within(term, wanted), wrong) : List.of();
            if (next.isEmpty()) {
                break;
            }
            term.add(next.get(0));
        }
        return term;
    }

    /** The nodes that keep a wanted row and drop an unwanted one, by Quinlan's FOIL gain. */
    private List<Integer> ranked(long[] wanted, long[] unwanted) {
        int right = count(wanted);
        int wrong = count(unwanted);
        double[] gains = new double[holds.length];
        for (int i = 0; i < gains.length; i++) {
            double kept = count(wanted, holds[i]);
            int let = count(unwanted, holds[i]);
            gains[i] = kept > 0 && let < wrong
                    ? kept * Math.log(kept / (kept + let) * (right + wrong) / right)
                    : Double.NaN;
        }
        return IntStream.range(0, gains.length)
                .filter(i -> !Double.isNaN(gains[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -gains[i]))
                .toList();
    }

    /** The best of the terms met while dropping the least useful node, one at a time. */
    private List<Integer> prune(List<Integer> term, long[] wanted, long[] unwanted) {
        if (term.size() == 1) {
            return term;
        }
        List<Integer> shorter = term;
        double most = Double.NEGATIVE_INFINITY;
        for (Integer dropped : term) {
            List<Integer> rest = new ArrayList<>(term);
            rest.remove(dropped);
            double worth = netGain(rest, wanted, unwanted);
            if (worth > most) {
                most = worth;
                shorter = rest;
            }
        }
        List<Integer> best = prune(shorter, wanted, unwanted);
        return netGain(best, wanted, unwanted) >= netGain(term, wanted, unwanted) ? best : term;
    }

    private double netGain(List<Integer> term, long[] wanted, long[] unwanted) {
        if (term.isEmpty()) {
            return 0;
        }
        long[] covered = within(term, holds[term.get(0)]);
        return count(covered, wanted) - count(covered, unwanted) - nodePenalty * term.size();
    }

    private long[] within(List<Integer> term, long[] among) {
        long[] kept = among.clone();
        for (int node : term) {
            for (int word = 0; word < kept.length; word++) {
                kept[word] &= holds[node][word];
            }
        }
        return kept;
    }
}
