package org.halfplane.geometry.rule;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.halfplane.model.EncodedTable;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;

/** What a network does on some rows: its answers, and for each node a bit for each row on which it is on. */
final class RuleRows {
    private final Predictions predictions;
    private final long[][] on;

    RuleRows(Model model, EncodedTable encoded, int[] rows) {
        predictions = new Predictions(model, encoded, rows);
        Formula.Layer hidden = model.formula().hidden();
        on = new long[hidden.nodes()][words()];
        double[] x = new double[hidden.inputs()];
        for (int i = 0; i < rows.length; i++) {
            encoded.features(rows[i], x);
            for (int node = 0; node < on.length; node++) {
                on[node][i / 64] |= hidden.sum(node, x) > 0 ? 1L << i : 0;
            }
        }
    }

    Predictions predictions() {
        return predictions;
    }

    int size() {
        return predictions.size();
    }

    int words() {
        return (size() + 63) / 64;
    }

    long[] on(int node) {
        return on[node];
    }

    /** A bit for each position that passes. */
    long[] where(IntPredicate test) {
        long[] bits = new long[words()];
        for (int i = 0; i < size(); i++) {
            bits[i / 64] |= test.test(i) ? 1L << i : 0;
        }
        return bits;
    }

    /** The rows that are not among these, with no bit set past the last row. */
    long[] complement(long[] bits) {
        long[] others = not(bits);
        if (size() % 64 != 0) {
            others[others.length - 1] &= (1L << size()) - 1;
        }
        return others;
    }

    /** On how many rows the form and the truth differ. */
    int errors(RuleForm form, long[] truth) {
        long[] holds = form.holds(this);
        return count(holds, complement(truth)) + count(not(holds), truth);
    }

    static long[] not(long[] bits) {
        long[] flipped = new long[bits.length];
        Arrays.setAll(flipped, word -> ~bits[word]);
        return flipped;
    }

    static long[] both(long[] a, long[] b) {
        long[] both = new long[a.length];
        Arrays.setAll(both, word -> a[word] & b[word]);
        return both;
    }

    static int count(long[] bits) {
        return count(bits, bits);
    }

    /** How many rows are in both. */
    static int count(long[] a, long[] b) {
        int count = 0;
        for (int word = 0; word < a.length; word++) {
            count += Long.bitCount(a[word] & b[word]);
        }
        return count;
    }
}
