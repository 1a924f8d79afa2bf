package org.halfplane.geometry.rule;

import static org.halfplane.geometry.rule.RuleRows.both;
import static org.halfplane.geometry.rule.RuleRows.count;
import static org.halfplane.geometry.rule.RuleRows.not;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.geometry.ScoreOrder;
import org.halfplane.geometry.rule.RuleForm.Node;

/** Covers a set of rows with a short OR of ANDs. Each AND is grown greedily, pruned, and regrown given the others. */
record RuleTerms(RuleRows rows, List<Node> nodes, long[][] holds, double nodePenalty) {
    private static final int MOST_TERMS = 6;
    private static final int STARTS = 4;

    /** {@code nodePenalty} is how many rows a node must correct to be worth naming. */
    RuleTerms(RuleRows rows, List<Node> nodes, double nodePenalty) {
        this(rows, nodes, nodes.stream().map(node -> node.holds(rows)).toArray(long[][]::new), nodePenalty);
    }

    /** The ANDs, which name at most {@link RuleSearch#LONGEST} nodes in all. Empty if no AND helps. */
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

    /** Adds to {@code others} the best AND for the rows that they leave uncovered, if any is worth its length. */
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

    /** The nodes that keep a wanted row and drop an unwanted one, best first by Quinlan's FOIL gain. */
    private List<Integer> ranked(long[] wanted, long[] unwanted) {
        int right = count(wanted);
        int wrong = count(unwanted);
        double[] gains = new double[holds.length];
        for (int i = 0; i < gains.length; i++) {
            double kept = count(wanted, holds[i]);
            int leaked = count(unwanted, holds[i]);
            boolean helps = kept > 0 && leaked < wrong;
            gains[i] = helps ? kept * Math.log(kept / (kept + leaked) * (right + wrong) / right) : Double.NaN;
        }
        return ScoreOrder.descending(gains).filter(i -> !Double.isNaN(gains[i])).toList();
    }

    /** Drops the least useful node again and again, and returns the best term found on the way. */
    private List<Integer> prune(List<Integer> term, long[] wanted, long[] unwanted) {
        if (term.size() == 1) {
            return term;
        }
        List<Integer> shorter = term;
        double most = Double.NEGATIVE_INFINITY;
        for (Integer dropped : term) {
            List<Integer> rest = new ArrayList<>(term);
            rest.remove(dropped);
            double gain = netGain(rest, wanted, unwanted);
            if (gain > most) {
                most = gain;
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
